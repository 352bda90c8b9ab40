// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Pledge, Terms} from "../Types.sol";

/// @title Pacts
/// @notice A pact opens, cools off, covers the runs that begin before its end, and then releases its pledges.
/// @dev In every event of a pact, `previous` is the block of the pact's event before it, or zero. From
/// `PactView.lastEvent` a client can thus read a whole history with log queries one block wide.
interface IPacts {
    enum Status {
        CoolingOff,
        Active,
        Ended,
        Cancelled
    }

    struct PactView {
        Status status;
        bool paused; // active, with a vacant role: this closes the gates, never the cover
        bool endedEarly;
        uint8 version;
        uint16 tenures; // how many there have been
        uint40 coverStart;
        uint40 end;
        uint40 lastEvent;
        uint16[] holders; // each role's latest tenure
        uint16[] unreleased;
    }

    struct PledgeView {
        Pledge pledge;
        uint96 available; // what cases under the latest version can still take
        uint40 tailEnd; // when its last claim window closes, as things stand
        bool releasable; // `release` would succeed now
        bool rescinded; // `recordRescission` would succeed now
    }

    event PactOpened(bytes32 indexed pact, uint40 coverStart, uint40 end, uint40 previous);
    event PactCancelled(bytes32 indexed pact, address by, uint40 previous);
    event PactAmended(bytes32 indexed pact, uint8 version, uint40 end, uint40 previous);
    event PactEnding(bytes32 indexed pact, address by, uint40 end, uint40 previous);
    event ToppedUp(bytes32 indexed pact, uint96 amount, uint40 previous);
    /// @notice The pledge paid its exit penalty to the operator's bond.
    event PenaltyPaid(bytes32 indexed pact, uint16 tenure, uint96 amount, uint40 previous);
    /// @param whole False if only a decrease was freed, and the pledge lives on.
    event PledgeReleased(bytes32 indexed pact, uint16 tenure, uint96 amount, bool whole, uint40 previous);

    error WrongVersion(uint8 version, uint256 expected);
    error TooManyVersions(uint256 limit);
    error NotAllowedInMode(Mode mode, string field);
    error SameParty(address party);
    error ZeroDuration(string field);
    error WindowTooShort(string window, uint32 length, uint32 floor);
    error ShareTooLarge(uint16 bps);
    error PledgeTooLarge(uint96 amount, uint256 limit);
    error BadRoleCount(uint256 count, uint256 limit);
    error TooManyPredicates(uint256 count, uint256 limit);
    error DuplicateName(string name);
    error ContributionsExceedBond(uint256 contributions, uint96 bond);
    error BadPanel(uint256 seats, uint8 threshold);
    error DuplicateSeat(address seat);
    error PrincipalInRole(address owner, string name);
    error NoAgentPact(address owner, string name, bytes32 agentPact);
    error TooManyPledges(uint256 limit);
    error PactExists(bytes32 pact);
    error UnknownPact(bytes32 pact);
    error UnknownVersion(uint8 version);
    error UnknownTenure(uint16 tenure);
    error WrongStatus(Status status, Status needed);
    error NotAParty(address caller);
    error NotThePromisor(address caller, address promisor);
    error NotTheCounterparty(address caller, address counterparty);
    error EndsSooner(uint40 end);
    error NoticeGiven(uint40 end);
    error CannotAmend(string field);
    error AgentHasLeft(uint16 tenure);
    error TermInThePast(uint40 end);
    error TopUpTooLarge(uint96 amount, uint96 room);
    error AlreadyReleased(uint16 tenure);
    error TailNotOver(uint16 tenure, uint40 tailEnd);
    error HeldByCase(uint16 tenure, bytes32 caseId);

    /// @notice Opens a pact and takes every pledge, or fails whole. Anyone may submit it.
    /// @dev The promisor, the counterparty and each role's owner must consent. Each role's agent needs an agent
    /// pact on the same bond that has not ended and permits joint work. Role `i` gets tenure `i + 1`. Only a pact
    /// in which nothing is pledged may go without panels.
    /// @return pact The EIP-712 hash of `terms`.
    function open(Terms calldata terms, Consent[] calldata consents) external returns (bytes32 pact);

    /// @notice Undoes a pact during its cooling-off, and frees every pledge. Any signer may.
    function cancel(bytes32 pact) external;

    /// @notice Puts the next version of an active pact in force from now. Anyone may submit it.
    /// @dev Every party to the new version must consent, and so must each sitting agent that it drops. The mode,
    /// the principals and `jointWork` cannot change, and a pact under notice cannot be amended. An agent that keeps
    /// its role keeps its tenure; its pledge is raised to the new amount at once, and lowered only by `release`.
    /// Every other tenure ends now, and an agent that has given up a role cannot be put back in it this way.
    /// The cases of one version never take more from a pledge than that version signed, top-ups aside.
    function amend(Terms calldata terms, Consent[] calldata consents) external;

    /// @notice Restores the promisor's slashed pledge from its free balance, up to the amount that it signed.
    /// @dev A claim is capped by what is left when it settles, so a top-up also backs open claims and earlier
    /// incidents: those of the version in force, and of older ones as far as they have not taken all that they signed.
    function topUp(bytes32 pact, uint96 amount) external;

    /// @notice Ends an active pact after its notice period. The promisor or the counterparty may.
    function giveNotice(bytes32 pact) external;

    /// @notice Ends an active pact now. Only the counterparty may. Runs that have begun stay covered.
    function endNow(bytes32 pact) external;

    /// @notice Frees what no incident and no case can reach any longer. Anyone may.
    /// @dev That is the whole pledge, less any exit penalty, once its tail has passed and no case that can reach it
    /// is open or can be reopened. Before then it is only a decrease whose own tail has passed.
    function release(bytes32 pact, uint16 tenure) external;

    function getPact(bytes32 pact) external view returns (PactView memory);

    /// @return terms The terms as they were signed.
    /// @return start The first incident time that they cover.
    function getTerms(bytes32 pact, uint8 version) external view returns (Terms memory terms, uint40 start);

    function getPledge(bytes32 pact, uint16 tenure) external view returns (PledgeView memory);

    /// @notice Up to `limit` of the pacts that an address has been party to, oldest first.
    function pactsOf(address party, uint256 offset, uint256 limit) external view returns (bytes32[] memory);
}
