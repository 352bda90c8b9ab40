// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {AppealState, Case, CaseKind, Clock, Fault, Mode, Outcome, PROMISOR, Phase, Terms} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "../lib/Chain.sol";
import {Deposits} from "../lib/Deposits.sol";
import {Docket} from "../lib/Docket.sol";
import {Faults} from "../lib/Faults.sol";
import {Pacts} from "../lib/Pacts.sol";
import {Shares} from "../lib/Shares.sol";
import {Tenures} from "../lib/Tenures.sol";
import {Timeline} from "../lib/Timeline.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice How a case ends: the settlement, concession and waiver of ICases. No other code lets a case take from a
/// pledge.
library Settlement {
    using Docket for Pact;
    using Pacts for Pact;
    using Timeline for Case;

    function settle(State storage s, bytes32 id, bytes32 caseId) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Clock memory clock = c.needPhase(pact.termsOf(c).procedure, Phase.Due);

        if (c.outcome == Outcome.None) _lapse(s, pact, c, clock.deadline);
        else _close(s, pact, c, ICases.Closing.Ruling);
    }

    function concede(State storage s, bytes32 id, bytes32 caseId, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        if (c.kind != CaseKind.Claim) revert ICases.WrongCaseKind(c.kind);
        Terms storage terms = pact.terms();

        if (caller == terms.counterparty.owner) {
            _giveIn(s, pact, c, pact.counterparty, Outcome.Rejected);
        } else if (caller == terms.promisor.owner) {
            // It would be giving away the agents' money too.
            if (terms.mode == Mode.Pooled) revert ICases.PooledOperatorCannotConcede();
            _giveIn(s, pact, c, pact.promisorBond(), Outcome.Upheld);
        } else {
            revert IPacts.NotAParty(caller);
        }
    }

    function waive(State storage s, bytes32 id, bytes32 caseId, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        if (c.kind != CaseKind.Clawback) revert ICases.WrongCaseKind(c.kind);
        pact.needPromisor(caller);

        _giveIn(s, pact, c, pact.promisorBond(), Outcome.Rejected);
    }

    function _giveIn(State storage s, Pact storage pact, Case storage c, bytes32 loser, Outcome outcome) private {
        c.outcome = outcome;
        if (c.appeal != AppealState.None) c.appeal = c.appellant == loser ? AppealState.Lost : AppealState.Won;
        _close(s, pact, c, ICases.Closing.Concession);
    }

    /// @dev The case keeps its place, and its hold on the pledges, for as long as it can be reopened.
    function _lapse(State storage s, Pact storage pact, Case storage c, uint40 dueSince) private {
        uint40 reopenBy = dueSince + pact.termsOf(c).procedure.reopen;
        if (c.lapsed || c.reopened || Chain.time() >= reopenBy) return _close(s, pact, c, ICases.Closing.Lapse);

        Deposits.settle(s, pact, c);
        c.lapsed = true;
        emit ICases.CaseLapsed(pact.id, c.id, reopenBy, pact.link());
    }

    function _close(State storage s, Pact storage pact, Case storage c, ICases.Closing closing) private {
        if (!c.lapsed) Deposits.settle(s, pact, c);
        uint96 paid;
        if (c.outcome == Outcome.Upheld) paid = c.kind == CaseKind.Claim ? _slash(s, pact, c) : _clawBack(s, pact, c);
        emit ICases.CaseClosed(pact.id, c.id, c.kind, c.outcome, closing, paid, pact.link());

        bool recoverable = c.kind == CaseKind.Claim && pact.termsOf(c).clawback && pact.concernsAgents(c);
        if (paid != 0 && recoverable) _openClawback(pact, c, paid);
        else pact.dismiss(c);
    }

    /// @dev Falls on the promisor and, if the bond is pooled, on the liable agents, in proportion to what each has
    /// left. An empty pledge bears nothing and holds up nothing.
    function _slash(State storage s, Pact storage pact, Case storage c) private returns (uint96 paid) {
        Terms storage terms = pact.termsOf(c);
        uint16[] memory agents;
        if (terms.mode == Mode.Pooled) agents = pact.liable(c);

        // The promisor comes last, where the split never rounds down.
        uint96[] memory left = new uint96[](agents.length + 1);
        for (uint256 i; i < left.length; ++i) {
            left[i] = Tenures.available(pact, c.version, i < agents.length ? agents[i] : PROMISOR);
        }
        uint96 due = Shares.bpsDown(terms.bond, terms.predicates[c.predicate].slashBps);
        paid = SafeCast.toUint96(Math.min(due, Shares.total(left)));
        if (paid == 0) return 0;

        uint96[] memory shares = Shares.split(paid, left);
        for (uint256 i; i < shares.length; ++i) {
            _take(s, pact, c, i < agents.length ? agents[i] : PROMISOR, shares[i]);
        }
    }

    function _clawBack(State storage s, Pact storage pact, Case storage c) private returns (uint96 recovered) {
        Fault[] memory faults = pact.faultsOf(c);
        for (uint256 i; i < faults.length; ++i) {
            uint96 owed = Faults.owed(pact, c, faults[i]);
            _take(s, pact, c, faults[i].tenure, owed);
            recovered += owed;
        }
    }

    function _take(State storage s, Pact storage pact, Case storage c, uint16 tenure, uint96 amount) private {
        pact.versions[c.version].stakes[tenure].allowance -= amount;
        ICases.Payment payment = c.kind == CaseKind.Claim ? ICases.Payment.Slash : ICases.Payment.Clawback;
        Tenures.pay(s, pact, tenure, amount, payment, c.id);
    }

    /// @dev The clawback takes over the claim's id and place, so a full docket cannot keep it out.
    function _openClawback(Pact storage pact, Case storage c, uint96 paid) private {
        c.kind = CaseKind.Clawback;
        c.paid = paid;
        c.outcome = Outcome.None;
        c.appeal = AppealState.None;
        c.appellant = 0;
        c.lapsed = false;
        c.reopened = false;
        c.startRound(1);
        emit ICases.ClawbackOpened(pact.id, c.id, pact.link());
    }
}
