// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseIds, Pact, State} from "../State.sol";
import {
    AppealState,
    Case,
    CaseKind,
    Clock,
    Fault,
    Filing,
    MAX_SUBMISSIONS,
    Mode,
    Outcome,
    Panel,
    Phase,
    Predicate,
    Procedure,
    Rule,
    Ruling,
    Submission,
    Terms,
    Vote
} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {Chain} from "../lib/Chain.sol";
import {Docket} from "../lib/Docket.sol";
import {Faults} from "../lib/Faults.sol";
import {Hashes} from "../lib/Hashes.sol";
import {Ledger} from "../lib/Ledger.sol";
import {Pacts} from "../lib/Pacts.sol";
import {Shares} from "../lib/Shares.sol";
import {Signatures} from "../lib/Signatures.sol";
import {Timeline} from "../lib/Timeline.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";

/// @notice A case up to its settlement: the filing, answers, rulings, appeal and reopening of ICases.
library Hearings {
    using Docket for Pact;
    using Faults for Pact;
    using Ledger for State;
    using Pacts for Pact;
    using Timeline for Case;

    function file(State storage s, bytes32 id, uint8 predicate, bytes32 incident, uint40 incidentTime, address caller)
        external
        returns (bytes32)
    {
        Pact storage pact = Pacts.find(s, id);
        pact.needCounterparty(caller);
        uint8 version = _claimableVersion(pact, incidentTime);
        Terms storage terms = pact.versions[version].terms;
        Filing memory filing = _newFiling(id, terms, predicate, incident);

        pact.admit(filing, _newClaim(terms, terms.predicates[predicate], incidentTime));
        s.takeDeposit(pact.counterparty, terms.procedure.claimDeposit, id);
        emit ICases.ClaimFiled(id, filing.id, version, predicate, incident, incidentTime, pact.link());
        return filing.id;
    }

    function answer(State storage s, bytes32 id, bytes32 caseId, bytes32 submission, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Clock memory clock = c.needPhase(pact.procedureOf(c), Phase.Answer);
        if (!_hasStanding(s, pact, c, caller)) revert ICases.NoStanding(caller);
        // Counted for each party, so that none can use up another's turn or bury the seats.
        bytes32 turn = keccak256(abi.encode(Hashes.ofHearing(caseId, c, clock), caller));
        if (++pact.submissionCount[turn] > MAX_SUBMISSIONS) revert ICases.TooManySubmissions(MAX_SUBMISSIONS);

        pact.submissions[caseId].push(Submission({hash: submission, party: caller, notedAt: Chain.time()}));
        emit ICases.Answered(id, caseId, caller, submission, pact.link());
    }

    function rule(
        State storage s,
        bytes32 id,
        bytes32 caseId,
        Ruling memory ruling,
        Vote[] calldata votes,
        bytes32 domain
    ) external {
        _rule(s, CaseIds(id, caseId), ruling, votes, domain);
    }

    function appeal(State storage s, bytes32 id, bytes32 caseId, bytes32 appellant) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Procedure storage procedure = pact.procedureOf(c);
        // It reverts in any other phase, and the new round replaces the clock.
        // slither-disable-next-line unused-return
        c.needPhase(procedure, Phase.Appeal);
        if (!_isCostBy(pact, c, appellant)) revert ICases.NothingToAppeal();

        c.appeal = AppealState.Pending;
        pact.docket[c.place].appellant = appellant;
        c.startRound(2);
        s.takeDeposit(appellant, procedure.appealDeposit, id);
        emit ICases.Appealed(id, caseId, appellant, pact.link());
    }

    function reopen(State storage s, bytes32 id, bytes32 caseId, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Procedure storage procedure = pact.procedureOf(c);
        // It reverts in any other phase, and the new round replaces the clock.
        // slither-disable-next-line unused-return
        c.needPhase(procedure, Phase.Lapsed);
        if (c.kind == CaseKind.Claim) pact.needCounterparty(caller);
        else pact.needPromisor(caller);

        c.lapsed = false;
        c.reopened = true;
        c.startRound(1);
        if (c.kind == CaseKind.Claim) s.takeDeposit(pact.counterparty, procedure.claimDeposit, id);
        emit ICases.CaseReopened(id, caseId, pact.link());
    }

    /// @dev A cancelled pact ended before its cover began, so it covers nothing.
    function _claimableVersion(Pact storage pact, uint40 incidentTime) private view returns (uint8 version) {
        if (incidentTime < pact.coverStart || incidentTime >= pact.end) {
            revert ICases.NotCovered(incidentTime, pact.coverStart, pact.end);
        }
        // Strictly past, so that nothing later in this second can change who was liable.
        if (incidentTime >= Chain.time()) revert ICases.IncidentNotPast(incidentTime);

        version = pact.versionAt(incidentTime);
        Terms storage terms = pact.versions[version].terms;
        uint40 closesAt = incidentTime + terms.term.claimWindow;
        if (Chain.time() >= closesAt) revert ICases.ClaimWindowClosed(closesAt);
        // Only a pact with nothing at stake can lack a panel.
        if (terms.bond == 0 && terms.panel.seats.length == 0) revert ICases.NoJury();
    }

    function _newFiling(bytes32 pact, Terms storage terms, uint8 index, bytes32 incident)
        private
        view
        returns (Filing memory filing)
    {
        if (index >= terms.predicates.length) revert ICases.UnknownPredicate(index, terms.predicates.length);
        Predicate storage predicate = terms.predicates[index];
        // By the predicate's id and not its index, so that the lock holds across versions.
        filing.id = keccak256(abi.encode(pact, predicate.id, incident));
        filing.incident = incident;
        filing.predicate = index;
        filing.filedAt = Chain.time();
        filing.amount = Shares.bpsDown(terms.bond, predicate.slashBps);
    }

    function _newClaim(Terms storage terms, Predicate storage predicate, uint40 incidentTime)
        private
        view
        returns (Case memory c)
    {
        c.version = terms.version;
        c.rule = predicate.rule;
        c.pooled = terms.mode == Mode.Pooled;
        c.incidentTime = incidentTime;
        c.round = 1;
        c.roundStart = Chain.time();
        if (c.rule == Rule.Operator || !(c.pooled || terms.clawback)) return c;

        // A pooled slash asks nobody who was at fault, so it spares all who came after the incident began.
        uint32 duration = c.pooled ? 1 : predicate.period;
        c.joinBy = incidentTime + (duration == 0 ? terms.term.maxRun : duration);
        // Nobody walks into a claim that was filed before they came.
        if (c.joinBy > Chain.time()) c.joinBy = Chain.time();
    }

    function _hasStanding(State storage s, Pact storage pact, Case storage c, address party)
        private
        view
        returns (bool)
    {
        Terms storage terms = pact.terms();
        if (party == terms.promisor.owner) return true;
        if (party == terms.counterparty.owner && c.kind == CaseKind.Claim) return true;
        uint16[] memory liable = pact.liable(c);
        for (uint256 i; i < liable.length; ++i) {
            if (s.bonds[pact.pledges[liable[i]].bond].owner == party) return true;
        }
        return false;
    }

    /// @dev What every vote for one ruling has in common.
    struct Ballot {
        bytes32 domain;
        bytes32 hearing;
        bytes32 ruling;
    }

    function _rule(State storage s, CaseIds memory ids, Ruling memory ruling, Vote[] calldata votes, bytes32 domain)
        private
    {
        Pact storage pact = Pacts.find(s, ids.pact);
        Case storage c = pact.find(ids.caseId);
        Clock memory clock = c.needPhase(pact.procedureOf(c), Phase.Vote);
        pact.check(c, ruling);
        Ballot memory ballot = Ballot(domain, Hashes.ofHearing(ids.caseId, c, clock), Hashes.ofRuling(ruling));
        ICases.Counted[] memory counted = _count(s, _panel(pact, c, clock), votes, ballot);

        _record(pact, c, ruling, clock);
        emit ICases.Ruled(ids.pact, ids.caseId, clock.round, ruling, counted, pact.link());
    }

    function _panel(Pact storage pact, Case storage c, Clock memory clock) private view returns (Panel storage) {
        Terms storage terms = pact.versions[c.version].terms;
        return clock.round == 1 ? terms.panel : terms.secondPanel;
    }

    /// @dev A panel's seats are distinct, so rising indexes count nobody twice, and bound the loop.
    function _count(State storage s, Panel storage panel, Vote[] calldata votes, Ballot memory ballot)
        private
        view
        returns (ICases.Counted[] memory counted)
    {
        if (votes.length < panel.threshold) revert ICases.TooFewVotes(votes.length, panel.threshold);
        counted = new ICases.Counted[](votes.length);
        uint256 lowest;
        for (uint256 i; i < votes.length; ++i) {
            Vote calldata vote = votes[i];
            uint8 seat = vote.seat;
            if (seat < lowest || seat >= panel.seats.length) revert ICases.BadSeat(seat);
            lowest = uint256(seat) + 1;

            ICases.Counted memory cast = counted[i];
            (cast.seat, cast.report) = (panel.seats[seat], vote.report);
            Signatures.check(s, cast.seat, _digest(ballot, cast), vote.signature);
        }
    }

    function _digest(Ballot memory ballot, ICases.Counted memory vote) private pure returns (bytes32) {
        bytes32 voteHash = Hashes.ofVote(ballot.hearing, ballot.ruling, vote.seat, vote.report);
        return MessageHashUtils.toTypedDataHash(ballot.domain, voteHash);
    }

    function _record(Pact storage pact, Case storage c, Ruling memory ruling, Clock memory clock) private {
        if (c.appeal == AppealState.Pending) c.appeal = _helps(pact, c, ruling) ? AppealState.Won : AppealState.Lost;
        c.round = clock.round;
        c.roundStart = clock.roundStart;
        c.settleAt = Chain.time() + (clock.round == 1 ? pact.procedureOf(c).appeal : 0);
        c.outcome = ruling.outcome;
        if (c.kind == CaseKind.Clawback) pact.keepFaults(c, ruling.faults);
    }

    /// @dev Whether the ruling that stands costs the bond something.
    function _isCostBy(Pact storage pact, Case storage c, bytes32 bond) private view returns (bool) {
        if (c.kind == CaseKind.Clawback) {
            Fault[] memory faults = pact.faultsOf(c);
            if (bond == pact.promisorBond()) return pact.recovery(c, faults) < pact.filingOf(c).amount;
            return pact.bpsOfBond(faults, bond) != 0;
        }
        if (c.outcome == Outcome.Rejected) return bond == pact.counterparty;
        if (bond == pact.promisorBond()) return true;
        if (!c.pooled) return false;
        uint16[] memory contributors = pact.liable(c);
        for (uint256 i; i < contributors.length; ++i) {
            if (pact.pledges[contributors[i]].bond == bond) return true;
        }
        return false;
    }

    /// @dev Whether the second ruling leaves the appellant better off than the first. Weights count as well as
    /// money, so that a party who was right about fault keeps its deposit where a small pledge hides the difference.
    function _helps(Pact storage pact, Case storage c, Ruling memory second) private view returns (bool) {
        if (c.kind == CaseKind.Claim) return second.outcome != c.outcome;

        Fault[] memory was = pact.faultsOf(c);
        Fault[] memory next = second.faults;
        bytes32 appellant = pact.appellantOf(c);
        if (appellant != pact.promisorBond()) return pact.bpsOfBond(next, appellant) < pact.bpsOfBond(was, appellant);
        return Faults.totalBps(next) > Faults.totalBps(was) || pact.recovery(c, next) > pact.recovery(c, was);
    }
}
