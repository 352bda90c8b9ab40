// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {
    AppealState,
    Case,
    CaseKind,
    Clock,
    Fault,
    MAX_SUBMISSIONS,
    Mode,
    Outcome,
    Panel,
    Phase,
    Procedure,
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
        returns (bytes32 caseId)
    {
        Pact storage pact = Pacts.find(s, id);
        pact.needCounterparty(caller);
        uint8 version = _claimableVersion(pact, incidentTime);
        Terms storage terms = pact.versions[version].terms;
        if (predicate >= terms.predicates.length) revert ICases.UnknownPredicate(predicate, terms.predicates.length);
        // By the predicate's id and not its index, so that the lock holds across versions.
        caseId = keccak256(abi.encode(id, terms.predicates[predicate].id, incident));

        Case memory c;
        c.id = caseId;
        c.incident = incident;
        c.incidentTime = incidentTime;
        c.filedAt = Chain.time();
        c.roundStart = c.filedAt;
        c.round = 1;
        c.number = ++pact.casesFiled;
        c.version = version;
        c.predicate = predicate;
        c.place = pact.admit(caseId);
        pact.docket[c.place] = c;
        s.takeDeposit(pact.counterparty, terms.procedure.claimDeposit, pact.id);
        emit ICases.ClaimFiled(pact.id, c.id, c.version, c.predicate, c.incident, c.incidentTime, pact.link());
    }

    function answer(State storage s, bytes32 id, bytes32 caseId, bytes32 submission, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Clock memory clock = c.needPhase(pact.termsOf(c).procedure, Phase.Answer);
        if (!_hasStanding(s, pact, c, caller)) revert ICases.NoStanding(caller);
        // Counted for each party, so that none can use up another's turn or bury the seats.
        bytes32 turn = keccak256(abi.encode(Hashes.ofHearing(c, clock), caller));
        if (++pact.submissionCount[turn] > MAX_SUBMISSIONS) revert ICases.TooManySubmissions(MAX_SUBMISSIONS);

        pact.submissions[caseId].push(Submission({hash: submission, party: caller, notedAt: Chain.time()}));
        emit ICases.Answered(id, caseId, caller, submission, pact.link());
    }

    function rule(
        State storage s,
        bytes32 id,
        bytes32 caseId,
        Ruling calldata ruling,
        Vote[] calldata votes,
        bytes32 domain
    ) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Clock memory clock = c.needPhase(pact.termsOf(c).procedure, Phase.Vote);
        pact.check(c, ruling);
        _countVotes(s, pact, c, votes, Ballot(domain, Hashes.ofHearing(c, clock), Hashes.ofRuling(ruling), clock.round));

        _record(pact, c, ruling, clock);
    }

    function appeal(State storage s, bytes32 id, bytes32 caseId, bytes32 appellant) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Procedure storage procedure = pact.termsOf(c).procedure;
        // It reverts in any other phase, and the new round replaces the clock.
        // slither-disable-next-line unused-return
        c.needPhase(procedure, Phase.Appeal);
        if (!_isCostBy(pact, c, appellant)) revert ICases.NothingToAppeal();

        c.appeal = AppealState.Pending;
        c.appellant = appellant;
        c.startRound(2);
        s.takeDeposit(appellant, procedure.appealDeposit, id);
        emit ICases.Appealed(id, caseId, appellant, pact.link());
    }

    function reopen(State storage s, bytes32 id, bytes32 caseId, address caller) external {
        Pact storage pact = Pacts.find(s, id);
        Case storage c = pact.find(caseId);
        Procedure storage procedure = pact.termsOf(c).procedure;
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
        if (terms.panel.seats.length == 0) revert ICases.NoJury();
    }

    function _hasStanding(State storage s, Pact storage pact, Case storage c, address party)
        private
        view
        returns (bool)
    {
        Terms storage terms = pact.termsOf(c);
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
        uint8 round;
    }

    /// @dev A panel's seats are distinct, so rising indexes count nobody twice, and bound the loop.
    function _countVotes(
        State storage s,
        Pact storage pact,
        Case storage c,
        Vote[] calldata votes,
        Ballot memory ballot
    ) private {
        Panel storage panel = ballot.round == 1 ? pact.termsOf(c).panel : pact.termsOf(c).secondPanel;
        if (votes.length < panel.threshold) revert ICases.TooFewVotes(votes.length, panel.threshold);
        for (uint256 i; i < votes.length; ++i) {
            Vote calldata vote = votes[i];
            if (vote.seat >= panel.seats.length || (i > 0 && vote.seat <= votes[i - 1].seat)) {
                revert ICases.BadSeat(vote.seat);
            }
            address seat = panel.seats[vote.seat];
            _checkVote(s, seat, vote, ballot);
            _logVote(pact, c, seat, vote.report);
        }
    }

    function _checkVote(State storage s, address seat, Vote calldata vote, Ballot memory ballot) private view {
        bytes32 voteHash = Hashes.ofVote(ballot.hearing, ballot.ruling, seat, vote.report);
        Signatures.check(s, seat, MessageHashUtils.toTypedDataHash(ballot.domain, voteHash), vote.signature);
    }

    function _logVote(Pact storage pact, Case storage c, address seat, bytes32 report) private {
        emit ICases.Voted(pact.id, c.id, seat, report, pact.link());
    }

    function _record(Pact storage pact, Case storage c, Ruling calldata ruling, Clock memory clock) private {
        if (c.appeal == AppealState.Pending) c.appeal = _helps(pact, c, ruling) ? AppealState.Won : AppealState.Lost;
        c.round = clock.round;
        c.roundStart = clock.roundStart;
        c.ruledAt = Chain.time();
        c.outcome = ruling.outcome;
        if (ruling.faults.length != 0) pact.keepFaults(c, ruling.faults);
        emit ICases.Ruled(pact.id, c.id, c.kind, clock.round, ruling, pact.link());
    }

    /// @dev Whether the ruling that stands costs the bond something.
    function _isCostBy(Pact storage pact, Case storage c, bytes32 bond) private view returns (bool) {
        if (c.kind == CaseKind.Clawback) {
            Fault[] memory faults = pact.faultsOf(c);
            if (bond == pact.promisorBond()) return pact.recovery(c, faults) < c.paid;
            return pact.bpsOfBond(faults, bond) != 0;
        }
        if (c.outcome == Outcome.Rejected) return bond == pact.counterparty;
        if (bond == pact.promisorBond()) return true;
        if (pact.termsOf(c).mode != Mode.Pooled) return false;
        uint16[] memory contributors = pact.liable(c);
        for (uint256 i; i < contributors.length; ++i) {
            if (pact.pledges[contributors[i]].bond == bond) return true;
        }
        return false;
    }

    /// @dev Whether the second ruling leaves the appellant better off than the first. Weights count as well as
    /// money, so that a party who was right about fault keeps its deposit where a small pledge hides the difference.
    function _helps(Pact storage pact, Case storage c, Ruling calldata second) private view returns (bool) {
        if (c.kind == CaseKind.Claim) return second.outcome != c.outcome;

        Fault[] memory was = pact.faultsOf(c);
        Fault[] memory next = second.faults;
        if (c.appellant != pact.promisorBond()) {
            return pact.bpsOfBond(next, c.appellant) < pact.bpsOfBond(was, c.appellant);
        }
        return Faults.totalBps(next) > Faults.totalBps(was) || pact.recovery(c, next) > pact.recovery(c, was);
    }
}
