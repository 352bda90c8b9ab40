// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef} from "../../../../contracts/Types.sol";
import {IEscrow} from "../../../../contracts/interfaces/IEscrow.sol";
import {TestUSDC} from "../../../../contracts/testing/TestUSDC.sol";
import {vm} from "../../support/Vm.sol";
import {World} from "../../support/World.sol";
import {GhostCases} from "../ghost/GhostCases.sol";
import {GhostPact} from "../ghost/Records.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice What the handlers share: dice, the choice of a party or a pact, and a call whose result is compared with
/// the ghost ledger's. Most attempts are sound, and the rest have the wrong caller, time, amount or signature.
abstract contract Actor is GhostCases {
    // Indexes in `bondIds`. The agents' bonds come last.
    uint256 internal constant OPERATOR_BOND = 0;
    uint256 internal constant CLIENT_BOND = 1;
    uint256 internal constant FIRST_AGENT_BOND = 2;

    World internal world;
    IEscrow internal escrow;
    TestUSDC internal usdc;

    uint256 internal dice;
    mapping(bytes32 bond => bytes32) internal ownPact;

    /// @dev The first call that the escrow accepted against the protocol, or refused against it.
    string internal disagreement;

    function _expect(bool lawful, string memory what, address caller, bytes memory data) internal returns (bool done) {
        done = _permit(lawful, what, caller, data);
        if (lawful && !done) _disagree("refused ", what);
    }

    /// @dev For a call that the ledger can rule out, but that may also fail for want of funds or a qualified agent.
    function _permit(bool lawful, string memory what, address caller, bytes memory data) internal returns (bool done) {
        vm.prank(caller);
        (done,) = address(escrow).call(data);
        if (!done) return false;
        ++tally[what];
        if (!lawful) _disagree("accepted ", what);
    }

    function _below(uint256 limit) internal returns (uint256) {
        dice = uint256(keccak256(abi.encode(dice)));
        return dice % limit;
    }

    function _chance(uint256 percent) internal returns (bool) {
        return _below(100) < percent;
    }

    function _unique() internal returns (bytes32) {
        return bytes32(_below(type(uint256).max));
    }

    /// @dev At most `limit`. Zero, dust and the limit itself are where rounding and caps go wrong.
    function _amount(uint256 limit) internal returns (uint96) {
        uint256 kind = _below(12);
        if (kind == 0) return SafeCast.toUint96(limit);
        return uint96(_below(kind == 1 && limit > 3 ? 4 : limit + 1));
    }

    /// @dev Lands on a deadline or a second to either side, unless it is past or so far off that all else would end.
    function _approach(uint256 deadline) internal {
        uint256 time = deadline + _below(3) - 1;
        if (time > _now() && time < _now() + 12 days) vm.warp(time);
    }

    function _someBond() internal returns (bytes32) {
        return bondIds[_below(bondIds.length)];
    }

    function _someAgent() internal returns (bytes32) {
        return bondIds[FIRST_AGENT_BOND + _below(bondIds.length - FIRST_AGENT_BOND)];
    }

    function _anyone() internal returns (address) {
        return bonds[_someBond()].owner;
    }

    function _mostly(address proper) internal returns (address) {
        return _chance(88) ? proper : _anyone();
    }

    function _ref(bytes32 bond) internal view returns (BondRef memory) {
        return BondRef({owner: bonds[bond].owner, name: bonds[bond].name});
    }

    /// @dev Mostly a joint pact, and mostly one that still holds a pledge.
    function _somePact(bool preferActive) internal returns (GhostPact storage p) {
        bool joint = _chance(80);
        bool active = preferActive && _chance(90);
        uint256 first = _below(pactIds.length);
        for (uint256 i; i < pactIds.length; ++i) {
            p = pacts[pactIds[(first + i) % pactIds.length]];
            if (p.unreleased != 0 && joint == p.tenures.length > 1 && (!active || _isActive(p))) return p;
        }
        return pacts[pactIds[first]];
    }

    function _disagree(string memory verb, string memory what) private {
        if (bytes(disagreement).length == 0) disagreement = string.concat(verb, what);
    }
}
