// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BPS, Mode, OPEN_ENDED, Predicate, Role, Rule, Terms} from "../../../../contracts/Types.sol";
import {MIN_WINDOW} from "../../support/Defaults.sol";
import {vm} from "../../support/Vm.sol";
import {GhostPact, GhostTenure} from "../ghost/Records.sol";
import {Actor} from "./Actor.sol";

/// @notice Random terms. A few bonds stand behind all pacts, and one bond may hold several roles.
abstract contract Drafter is Actor {
    function _draft(Mode mode, bytes32 promisor) internal returns (Terms memory t) {
        t = world.jointTerms(mode);
        t.promisor = _ref(promisor);
        t.counterparty = _ref(bondIds[CLIENT_BOND]);
        t.jointWork = mode == Mode.Agent;
        t.term.coolingOff = _window(1 days);
        t.term.length = 20 days + _window(t.jointWork ? 400 days : 60 days);
        t.roles = new Role[](t.jointWork ? 0 : 2 + _below(2));
        for (uint256 i; i < t.roles.length; ++i) {
            t.roles[i] = _newRole();
        }
        _vary(t);
    }

    /// @dev The next version may raise, lower, add, drop, renew, shorten, and reorder the predicates.
    function _redraft(GhostPact storage p) internal returns (Terms memory t) {
        t = _latest(p).terms;
        t.pact = p.id;
        ++t.version;
        if (_chance(50)) t.term.length = uint32(t.term.length - _below(3 days) + _below(20 days));
        (t.predicates[0], t.predicates[1]) = (t.predicates[1], t.predicates[0]);

        Role[] memory old = t.roles;
        if (!t.jointWork) t.roles = new Role[](_chance(50) ? old.length : 1 + _below(4));
        for (uint256 i; i < t.roles.length; ++i) {
            t.roles[i] = _newRole();
            if (i >= old.length) continue;
            GhostTenure storage tenure = p.tenures[_latest(p).holders[i]];
            if (_chance(tenure.end == OPEN_ENDED ? 15 : 85)) continue;
            bytes32 holder = tenure.bond;
            (t.roles[i].name, t.roles[i].agent, t.roles[i].agentPact) = (old[i].name, _ref(holder), ownPact[holder]);
            if (_chance(40)) t.roles[i].pledge = old[i].pledge;
        }
        _vary(t);
    }

    function _vary(Terms memory t) private {
        t.document = _unique();
        t.bond = _amount(10_000e6);
        t.clawback = t.mode == Mode.Operator && _chance(90);
        t.exitPenaltyBps = uint16(_amount(BPS));
        for (uint256 i; i < t.roles.length && t.mode == Mode.Pooled; ++i) {
            t.bond += t.roles[i].pledge;
        }
        for (uint256 i; i < t.predicates.length; ++i) {
            Predicate memory predicate = t.predicates[i];
            predicate.slashBps = uint16(_amount(BPS));
            predicate.period = _chance(25) ? uint32(_amount(7 days)) : 0;
            if (t.jointWork) predicate.rule = Rule.Operator;
        }
        (t.term.claimWindow, t.term.notice) = (_window(9 days), _window(5 days));
        (t.term.maxRun, t.term.overlap) = (1 + uint32(_amount(4 days)), uint32(_amount(2 days)));
        (t.procedure.answer, t.procedure.vote) = (_window(6 hours), _window(2 days));
        (t.procedure.secondAnswer, t.procedure.secondVote) = (_window(6 hours), _window(2 days));
        (t.procedure.appeal, t.procedure.reopen) = (_window(2 days), _window(6 days));
        (t.procedure.claimDeposit, t.procedure.appealDeposit) = (_amount(50e6), _amount(200e6));
    }

    function _newRole() private returns (Role memory role) {
        bytes32 agent = _someAgent();
        role.name = vm.toString(_below(type(uint64).max));
        (role.agent, role.agentPact) = (_ref(agent), ownPact[agent]);
        (role.pledge, role.acknowledgeSwap) = (_amount(4000e6), _chance(30));
    }

    function _window(uint256 spread) private returns (uint32) {
        return MIN_WINDOW + uint32(_amount(spread));
    }
}
