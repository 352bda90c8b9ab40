// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BPS, MAX_PREDICATES, MAX_ROLES, MAX_SEATS, Mode, Panel, Predicate, Role, Rule, Terms} from "../Types.sol";
import {IBonds} from "../interfaces/IBonds.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Ledger} from "./Ledger.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice What makes one version of the terms sound in itself.
library TermsRules {
    function check(Terms calldata t, uint32 minWindow) internal pure {
        if (t.promisor.owner == t.counterparty.owner) revert IPacts.SameParty(t.promisor.owner);
        if (t.exitPenaltyBps > BPS) revert IPacts.ShareTooLarge(t.exitPenaltyBps);
        _checkMode(t);
        _checkDurations(t, minWindow);
        _checkRoles(t.roles);
        _checkPredicates(t.predicates, t.mode);

        uint256 rolePledges = _rolePledges(t.roles);
        if (t.mode == Mode.Pooled && rolePledges > t.bond) revert IPacts.ContributionsExceedBond(rolePledges, t.bond);

        bool nothingAtStake = t.bond == 0 && rolePledges == 0;
        if (nothingAtStake && t.panel.seats.length == 0 && t.secondPanel.seats.length == 0) return;
        _checkPanel(t.panel);
        _checkPanel(t.secondPanel);
    }

    /// @dev In a pooled pact the operator pledges what the agents do not.
    function promisorPledge(Terms calldata t) internal pure returns (uint96) {
        return t.mode == Mode.Pooled ? t.bond - SafeCast.toUint96(_rolePledges(t.roles)) : t.bond;
    }

    function _checkMode(Terms calldata t) private pure {
        if (t.clawback && t.mode != Mode.Operator) revert IPacts.NotAllowedInMode(t.mode, "clawback");
        if (t.mode == Mode.Agent) {
            if (t.roles.length != 0) revert IPacts.NotAllowedInMode(t.mode, "roles");
            return;
        }
        if (t.jointWork) revert IPacts.NotAllowedInMode(t.mode, "jointWork");
        if (t.roles.length == 0 || t.roles.length > MAX_ROLES) revert IPacts.BadRoleCount(t.roles.length, MAX_ROLES);
    }

    function _checkDurations(Terms calldata t, uint32 floor) private pure {
        if (t.term.length == 0) revert IPacts.ZeroDuration("length");
        if (t.term.maxRun == 0) revert IPacts.ZeroDuration("maxRun");
        _checkWindow("coolingOff", t.term.coolingOff, floor);
        _checkWindow("claimWindow", t.term.claimWindow, floor);
        _checkWindow("notice", t.term.notice, floor);
        _checkWindow("answer", t.procedure.answer, floor);
        _checkWindow("vote", t.procedure.vote, floor);
        _checkWindow("appeal", t.procedure.appeal, floor);
        _checkWindow("secondAnswer", t.procedure.secondAnswer, floor);
        _checkWindow("secondVote", t.procedure.secondVote, floor);
        _checkWindow("reopen", t.procedure.reopen, floor);
    }

    function _checkWindow(string memory window, uint32 length, uint32 floor) private pure {
        if (length < floor) revert IPacts.WindowTooShort(window, length, floor);
    }

    function _checkRoles(Role[] calldata roles) private pure {
        bytes32[] memory names = new bytes32[](roles.length);
        for (uint256 i; i < roles.length; ++i) {
            _addName(names, i, roles[i].name);
        }
    }

    function _checkPredicates(Predicate[] calldata predicates, Mode mode) private pure {
        if (predicates.length > MAX_PREDICATES) revert IPacts.TooManyPredicates(predicates.length, MAX_PREDICATES);
        bytes32[] memory ids = new bytes32[](predicates.length);
        for (uint256 i; i < predicates.length; ++i) {
            Predicate calldata predicate = predicates[i];
            _addName(ids, i, predicate.id);
            if (predicate.slashBps > BPS) revert IPacts.ShareTooLarge(predicate.slashBps);
            if (mode == Mode.Agent && predicate.rule != Rule.Operator) revert IPacts.NotAllowedInMode(mode, "rule");
        }
    }

    function _addName(bytes32[] memory seen, uint256 count, string calldata name) private pure {
        Ledger.checkName(name);
        seen[count] = keccak256(bytes(name));
        for (uint256 i; i < count; ++i) {
            if (seen[i] == seen[count]) revert IPacts.DuplicateName(name);
        }
    }

    /// @dev A threshold above half means that two rulings cannot both pass unless a seat signs both.
    function _checkPanel(Panel calldata panel) private pure {
        uint256 seats = panel.seats.length;
        if (seats > MAX_SEATS || panel.threshold > seats || panel.threshold <= seats / 2) {
            revert IPacts.BadPanel(seats, panel.threshold);
        }
        for (uint256 i; i < seats; ++i) {
            address seat = panel.seats[i];
            if (seat == address(0)) revert IBonds.ZeroAddress();
            for (uint256 j; j < i; ++j) {
                if (panel.seats[j] == seat) revert IPacts.DuplicateSeat(seat);
            }
        }
    }

    function _rolePledges(Role[] calldata roles) private pure returns (uint256 total) {
        for (uint256 i; i < roles.length; ++i) {
            total += roles[i].pledge;
        }
    }
}
