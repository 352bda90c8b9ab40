// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {vm} from "../../support/Vm.sol";
import {GhostBond} from "../ghost/Records.sol";
import {Actor} from "./Actor.sol";

/// @notice Money in and out, and a token that pauses and blocklists.
abstract contract BondHandler is Actor {
    string private constant RECEIVE_TYPE = "ReceiveWithAuthorization(address from,address to,uint256 value,"
        "uint256 validAfter,uint256 validBefore,bytes32 nonce)";

    bool private paused;
    address private blocked;

    function _post(GhostBond storage bond, uint96 amount) internal {
        _provide(bond.owner, amount);
        bytes memory data = abi.encodeCall(escrow.post, (bond.name, amount));
        if (_expect(amount != 0 && _reachesEscrow(bond.owner), "post", bond.owner, data)) bond.free += amount;
    }

    function _postFor() internal {
        GhostBond storage bond = bonds[_someBond()];
        (address friend, uint96 amount) = (_anyone(), _amount(50_000e6));
        _provide(friend, amount);
        bytes memory data = abi.encodeCall(escrow.postFor, (bond.owner, bond.name, amount));
        if (_expect(amount != 0 && _reachesEscrow(friend), "postFor", friend, data)) bond.free += amount;
    }

    function _postWithAuthorization() internal {
        bytes32 id = _someBond();
        GhostBond storage bond = bonds[id];
        uint96 amount = _amount(50_000e6);
        _provide(bond.owner, amount);
        bytes32 salt = _unique();
        bytes32 signedFor = _chance(85) ? id : _someBond();
        bytes memory data = _authorize(bond.owner, amount, keccak256(abi.encode(signedFor, salt)));
        data = abi.encodeCall(escrow.postWithAuthorization, (bond.owner, bond.name, amount, _now() + 1, salt, data));

        bool lawful = amount != 0 && signedFor == id && _reachesEscrow(bond.owner);
        if (_expect(lawful, "postWithAuthorization", _anyone(), data)) bond.free += amount;
    }

    function _withdraw() internal {
        GhostBond storage bond = bonds[_someBond()];
        uint96 amount = _chance(85) ? _amount(bond.free / 2) : uint96(bond.free + _below(2));
        address to = _chance(95) ? _anyone() : address(escrow);
        bool lawful = amount != 0 && amount <= bond.free && to != address(escrow) && _reachesEscrow(to);
        bytes memory data = abi.encodeCall(escrow.withdraw, (bond.name, to, amount));
        if (_expect(lawful, "withdraw", bond.owner, data)) bond.free -= amount;
    }

    function _troubleToken() internal {
        if (paused || blocked != address(0)) return _restoreToken();
        if (_chance(40)) _setPaused(true);
        else _setBlocked(_chance(25) ? address(escrow) : _anyone(), true);
        ++tally[paused ? "token: paused" : "token: blocklisted"];
    }

    function _restoreToken() internal {
        if (paused) _setPaused(false);
        if (blocked != address(0)) _setBlocked(blocked, false);
    }

    function _provide(address payer, uint96 amount) private {
        if (_moves(payer)) usdc.mint(payer, amount);
        vm.prank(payer);
        usdc.approve(address(escrow), amount);
    }

    function _setPaused(bool pause) private {
        vm.prank(usdc.owner());
        usdc.setPaused(pause);
        paused = pause;
    }

    function _setBlocked(address account, bool listed) private {
        vm.prank(usdc.owner());
        usdc.setBlocklisted(account, listed);
        blocked = listed ? account : address(0);
    }

    function _moves(address account) private view returns (bool) {
        return !paused && account != blocked;
    }

    function _reachesEscrow(address account) private view returns (bool) {
        return _moves(account) && _moves(address(escrow));
    }

    function _authorize(address owner, uint96 amount, bytes32 nonce) private view returns (bytes memory) {
        bytes memory message = abi.encode(owner, escrow, amount, 0, _now() + 1, nonce);
        return world.sign(owner, world.digestOf(usdc.DOMAIN_SEPARATOR(), RECEIVE_TYPE, message));
    }
}
