// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Bond, State} from "../State.sol";
import {MAX_NAME_BYTES} from "../Types.sol";
import {IBonds} from "../interfaces/IBonds.sol";
import {Chain} from "./Chain.sol";

/// @notice The only code that changes a bond's free balance.
library Ledger {
    function idOf(address owner, string calldata name) internal pure returns (bytes32) {
        return keccak256(abi.encode(owner, name));
    }

    function checkName(string calldata name) internal pure {
        uint256 length = bytes(name).length;
        if (length == 0 || length > MAX_NAME_BYTES) revert IBonds.BadName(name, MAX_NAME_BYTES);
    }

    /// @dev Creates the bond if it is new. Callers have the owner's consent, so nobody can crowd its list.
    function register(State storage s, address owner, string calldata name) internal returns (bytes32 id) {
        id = idOf(owner, name);
        Bond storage bond = s.bonds[id];
        if (bond.owner != address(0)) return id;

        if (owner == address(0)) revert IBonds.ZeroAddress();
        checkName(name);
        bond.owner = owner;
        bond.name = name;
        s.bondsOf[owner].push(id);
    }

    function post(State storage s, bytes32 id, uint96 amount) internal {
        s.bonds[id].free += amount;
        _log(s, id, IBonds.BondChange.Posted, amount, 0);
    }

    function withdraw(State storage s, bytes32 id, uint96 amount) internal {
        _takeFree(s.bonds[id], amount);
        _log(s, id, IBonds.BondChange.Withdrawn, amount, 0);
    }

    /// @dev The pledge holds the amount until it is released or paid.
    function reserve(State storage s, bytes32 id, uint96 amount, bytes32 pact) internal {
        _takeFree(s.bonds[id], amount);
        _log(s, id, IBonds.BondChange.Pledged, amount, pact);
    }

    function unreserve(State storage s, bytes32 id, uint96 amount, bytes32 pact) internal {
        s.bonds[id].free += amount;
        _log(s, id, IBonds.BondChange.Released, amount, pact);
    }

    /// @dev The case holds the amount until it credits it to a bond.
    function takeDeposit(State storage s, bytes32 id, uint96 amount, bytes32 pact) internal {
        _takeFree(s.bonds[id], amount);
        _log(s, id, IBonds.BondChange.Deposited, amount, pact);
    }

    function credit(State storage s, bytes32 id, uint96 amount, bytes32 pact) internal {
        s.bonds[id].free += amount;
        _log(s, id, IBonds.BondChange.Credited, amount, pact);
    }

    function _takeFree(Bond storage bond, uint96 amount) private {
        uint96 free = bond.free;
        if (free < amount) revert IBonds.InsufficientFree(bond.owner, bond.name, amount, free);
        bond.free = free - amount;
    }

    function _log(State storage s, bytes32 id, IBonds.BondChange change, uint96 amount, bytes32 pact) private {
        if (amount == 0) return;
        Bond storage bond = s.bonds[id];
        uint40 previous = bond.lastEvent;
        bond.lastEvent = Chain.height();
        emit IBonds.BondChanged(id, change, amount, pact, previous);
    }
}
