// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseIds, Pact, State} from "../State.sol";
import {AppealState, Case, CaseKind, Clock, Fault, Outcome, PROMISOR, Payment, Phase, Terms} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "../lib/Chain.sol";
import {Deposits} from "../lib/Deposits.sol";
import {Docket} from "../lib/Docket.sol";
import {Ledger} from "../lib/Ledger.sol";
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
    using Ledger for State;
    using Pacts for Pact;
    using Tenures for Pact;
    using Timeline for Case;

    function settle(State storage s, bytes32 id, bytes32 caseId) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Clock memory clock = c.needPhase(pact.procedureOf(c), Phase.Due);

        if (c.outcome == Outcome.None) _lapse(s, pact, c, CaseIds(id, caseId), clock.deadline);
        else _close(s, pact, c, CaseIds(id, caseId), ICases.Closing.Ruling);
    }

    function concede(State storage s, bytes32 id, bytes32 caseId, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        if (c.kind != CaseKind.Claim) revert ICases.WrongCaseKind(c.kind);
        Terms storage terms = pact.terms();

        if (caller == terms.counterparty.owner) {
            _giveIn(s, pact, c, CaseIds(id, caseId), pact.counterparty, Outcome.Rejected);
        } else if (caller == terms.promisor.owner) {
            // It would be giving away the agents' money too.
            if (c.pooled) revert ICases.PooledOperatorCannotConcede();
            _giveIn(s, pact, c, CaseIds(id, caseId), pact.promisorBond(), Outcome.Upheld);
        } else {
            revert IPacts.NotAParty(caller);
        }
    }

    function waive(State storage s, bytes32 id, bytes32 caseId, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        if (c.kind != CaseKind.Clawback) revert ICases.WrongCaseKind(c.kind);
        pact.needPromisor(caller);

        _giveIn(s, pact, c, CaseIds(id, caseId), pact.promisorBond(), Outcome.Rejected);
    }

    function _giveIn(
        State storage s,
        Pact storage pact,
        Case storage c,
        CaseIds memory ids,
        bytes32 loser,
        Outcome outcome
    ) private {
        c.outcome = outcome;
        if (c.appeal != AppealState.None) c.appeal = pact.appellantOf(c) == loser ? AppealState.Lost : AppealState.Won;
        _close(s, pact, c, ids, ICases.Closing.Concession);
    }

    /// @dev The case keeps its place, and its hold on the pledges, for as long as it can be reopened.
    function _lapse(State storage s, Pact storage pact, Case storage c, CaseIds memory ids, uint40 dueSince) private {
        uint40 reopenBy = dueSince + pact.procedureOf(c).reopen;
        if (c.lapsed || c.reopened || Chain.time() >= reopenBy) return _close(s, pact, c, ids, ICases.Closing.Lapse);

        Deposits.settle(s, pact, c, ids);
        c.lapsed = true;
        emit ICases.CaseLapsed(ids.pact, ids.caseId, reopenBy, pact.link());
    }

    function _close(State storage s, Pact storage pact, Case storage c, CaseIds memory ids, ICases.Closing closing)
        private
    {
        if (!c.lapsed) Deposits.settle(s, pact, c, ids);
        bool isClaim = c.kind == CaseKind.Claim;
        Payment[] memory payments;
        uint96 paid;
        if (c.outcome == Outcome.Upheld) {
            payments = isClaim ? _dueInClaim(pact, c) : _dueInClawback(pact, c);
            paid = _collect(pact, c.version, payments);
            s.credit(isClaim ? pact.counterparty : pact.promisorBond(), paid, ids.pact);
        }
        _logClosing(pact, c, ids, closing, payments);

        // An agent that a claim concerns pays by a pooled slash, or else by a clawback.
        if (isClaim && paid != 0 && c.joinBy != 0 && !c.pooled) _openClawback(pact, c, ids, paid);
        else pact.dismiss(c);
    }

    function _logClosing(
        Pact storage pact,
        Case storage c,
        CaseIds memory ids,
        ICases.Closing closing,
        Payment[] memory payments
    ) private {
        emit ICases.CaseClosed(ids.pact, ids.caseId, c.kind, c.outcome, closing, payments, pact.link());
    }

    function _dueInClaim(Pact storage pact, Case storage c) private view returns (Payment[] memory due) {
        if (c.pooled) return _dueInPool(pact, c);
        due = new Payment[](1);
        (due[0].tenure, due[0].amount) = (PROMISOR, pact.filingOf(c).amount);
    }

    /// @dev Falls on the liable agents and the promisor, in proportion to what each has left. An empty pledge bears
    /// nothing and holds up nothing.
    function _dueInPool(Pact storage pact, Case storage c) private view returns (Payment[] memory due) {
        uint16[] memory agents = pact.liable(c);
        due = new Payment[](agents.length + 1);
        uint96[] memory left = new uint96[](due.length);
        for (uint256 i; i < due.length; ++i) {
            // The promisor comes last, where the split never rounds down.
            due[i].tenure = i < agents.length ? agents[i] : PROMISOR;
            left[i] = pact.available(c.version, due[i].tenure);
        }
        uint96 total = SafeCast.toUint96(Math.min(pact.filingOf(c).amount, Shares.total(left)));
        if (total == 0) return due;

        uint96[] memory shares = Shares.split(total, left);
        for (uint256 i; i < due.length; ++i) {
            due[i].amount = shares[i];
        }
    }

    /// @dev Each fault's share of what the claim paid, rounded down.
    function _dueInClawback(Pact storage pact, Case storage c) private view returns (Payment[] memory due) {
        uint96 paid = pact.filingOf(c).amount;
        Fault[] memory faults = pact.faultsOf(c);
        due = new Payment[](faults.length);
        for (uint256 i; i < faults.length; ++i) {
            (Fault memory fault, Payment memory payment) = (faults[i], due[i]);
            (payment.tenure, payment.amount) = (fault.tenure, Shares.bpsDown(paid, fault.bps));
        }
    }

    /// @dev Takes what is due from each pledge, and lowers its payment to what the pledge could give.
    function _collect(Pact storage pact, uint8 version, Payment[] memory payments) private returns (uint96 paid) {
        for (uint256 i; i < payments.length; ++i) {
            Payment memory payment = payments[i];
            payment.amount = pact.take(version, payment.tenure, payment.amount);
            paid += payment.amount;
        }
    }

    /// @dev The clawback takes over the claim's id and place, so a full docket cannot keep it out.
    function _openClawback(Pact storage pact, Case storage c, CaseIds memory ids, uint96 paid) private {
        pact.filingOf(c).amount = paid;
        c.kind = CaseKind.Clawback;
        c.outcome = Outcome.None;
        c.appeal = AppealState.None;
        c.lapsed = false;
        c.reopened = false;
        c.startRound(1);
        emit ICases.ClawbackOpened(ids.pact, ids.caseId, pact.link());
    }
}
