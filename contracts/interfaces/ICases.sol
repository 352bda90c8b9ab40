// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {
    Case,
    CaseKind,
    Clock,
    Fault,
    Filing,
    Outcome,
    Payment,
    Phase,
    Rule,
    Ruling,
    Submission,
    Vote
} from "../Types.sol";

/// @title Cases
/// @notice Claims and clawbacks are one state machine:
///
///     round 1: answer, vote -+- ruling -> appeal window -+- no appeal -> settle
///                            |                           +- appeal ----+
///                            +- no ruling -----------------------------+-> round 2: answer, vote -> settle
///
/// Silence never slashes. With no second ruling the first stands, and the appeal's deposit returns. With neither,
/// the case lapses. A clawback has the id of its claim.
interface ICases {
    enum Closing {
        Ruling,
        Concession, // or the waiver of a clawback
        Lapse
    }

    struct CaseView {
        Filing filing;
        Case state;
        Clock clock;
        bytes32 appellant; // the bond that put up the appeal's deposit, or zero
        Fault[] faults; // of the ruling that stands
        uint16[] liable; // the agents' tenures that the case can reach
    }

    struct Counted {
        address seat;
        bytes32 report;
    }

    event ClaimFiled(
        bytes32 indexed pact,
        bytes32 indexed caseId,
        uint8 version,
        uint8 predicate,
        bytes32 incident,
        uint40 incidentTime,
        uint40 previous
    );
    event Answered(bytes32 indexed pact, bytes32 indexed caseId, address party, bytes32 submission, uint40 previous);
    /// @param votes Those that carried the ruling.
    event Ruled(
        bytes32 indexed pact, bytes32 indexed caseId, uint8 round, Ruling ruling, Counted[] votes, uint40 previous
    );
    event Appealed(bytes32 indexed pact, bytes32 indexed caseId, bytes32 appellant, uint40 previous);
    event CaseLapsed(bytes32 indexed pact, bytes32 indexed caseId, uint40 reopenBy, uint40 previous);
    event CaseReopened(bytes32 indexed pact, bytes32 indexed caseId, uint40 previous);
    /// @param payments To the counterparty's bond in a claim, and to the operator's in a clawback. Some may be zero.
    event CaseClosed(
        bytes32 indexed pact,
        bytes32 indexed caseId,
        CaseKind kind,
        Outcome outcome,
        Closing closing,
        Payment[] payments,
        uint40 previous
    );
    event ClawbackOpened(bytes32 indexed pact, bytes32 indexed caseId, uint40 previous);
    event DepositForfeited(
        bytes32 indexed pact, bytes32 indexed caseId, bytes32 from, bytes32 to, uint96 amount, uint40 previous
    );

    error NoJury();
    error NotCovered(uint40 incidentTime, uint40 coverStart, uint40 end);
    error IncidentNotPast(uint40 incidentTime);
    error ClaimWindowClosed(uint40 closedAt);
    error UnknownPredicate(uint8 predicate, uint256 count);
    error AlreadyFiled(bytes32 caseId);
    error DocketFull(uint256 limit);
    error CaseNotOpen(bytes32 caseId);
    error WrongPhase(Phase phase, Phase needed, uint40 deadline);
    error WrongCaseKind(CaseKind kind);
    error NoStanding(address caller);
    error TooManySubmissions(uint256 limit);
    error NoOutcome();
    error TooFewVotes(uint256 count, uint8 threshold);
    error BadSeat(uint8 seat);
    error FaultsDoNotFitOutcome(uint256 count);
    error FaultsNotCanonical(uint16 tenure);
    error FaultsExceedWhole(uint256 bps);
    error FaultsBreakRule(Rule rule);
    error NotLiable(uint16 tenure);
    error NothingToAppeal();
    error PooledOperatorCannotConcede();

    /// @notice Claims that a predicate was broken in an incident. Only the counterparty may, within the claim
    /// window of `incidentTime`, and its bond's free balance puts up the deposit.
    /// @dev `incidentTime`, which the seats verify, selects the version of the terms and the liable tenures: those
    /// that signed that version, began before the filing, and overlap the `maxRun`, or the predicate's period, from
    /// that time. In a pooled pact they must have begun by that time. An incident can be filed once for each
    /// predicate, whatever comes of it.
    /// @param predicate An index in that version's predicates.
    /// @return caseId `keccak256(abi.encode(pact, predicate's id, incident))`.
    function file(bytes32 pact, uint8 predicate, bytes32 incident, uint40 incidentTime)
        external
        returns (bytes32 caseId);

    /// @notice Notes the hash of a submission during an answer window. Any party that the case can reach may, a few
    /// times in each round. The content goes to the seats.
    function answer(bytes32 pact, bytes32 caseId, bytes32 submission) external;

    /// @notice Records a ruling during a vote window. Anyone may submit it.
    /// @param votes At least the panel's threshold, all for `ruling`, in rising order of seat.
    function rule(bytes32 pact, bytes32 caseId, Ruling calldata ruling, Vote[] calldata votes) external;

    /// @notice Sends the whole case to the second panel. A party that the first ruling costs something may.
    /// @param bond The name of the caller's bond in the pact, whose free balance puts up the deposit.
    function appeal(bytes32 pact, bytes32 caseId, string calldata bond) external;

    /// @notice Starts a lapsed case again, once. Only its claimant may; a claim takes a new deposit.
    function reopen(bytes32 pact, bytes32 caseId) external;

    /// @notice Carries out what a due case has come to. Anyone may.
    /// @dev An upheld claim pays the counterparty its share of the nominal bond, or what is left, and opens the
    /// clawback if it paid anything. An upheld clawback takes each fault's share of that payment, rounded down and
    /// capped by its pledge; the operator bears the rest. A deposit returns unless a ruling on it, or a concession,
    /// leaves the depositor no better off.
    function settle(bytes32 pact, bytes32 caseId) external;

    /// @notice Settles a claim at once against the caller: the counterparty, or the promisor unless it is pooled.
    function concede(bytes32 pact, bytes32 caseId) external;

    /// @notice Gives up a clawback. Only the operator may.
    function waive(bytes32 pact, bytes32 caseId) external;

    /// @notice The cases that are open or can be reopened. Closed ones are in the pact's events.
    function openCases(bytes32 pact) external view returns (CaseView[] memory);

    function isFiled(bytes32 pact, bytes32 caseId) external view returns (bool);

    /// @notice The submissions of every round of a claim and of its clawback, oldest first.
    function submissionsOf(bytes32 pact, bytes32 caseId) external view returns (Submission[] memory);
}
