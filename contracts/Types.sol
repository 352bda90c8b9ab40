// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

// Amounts are in the token's smallest unit. Times are Unix seconds, durations are seconds, and every window is
// half-open: it includes its first second and excludes its deadline.

uint256 constant BPS = 10_000;
uint16 constant PRODUCER_BPS = 7000;
uint16 constant CONSUMER_BPS = 3000;

uint256 constant MAX_NAME_BYTES = 64;
uint256 constant MAX_ROLES = 16;
uint256 constant MAX_PREDICATES = 64;
uint256 constant MAX_SEATS = 9;
uint256 constant MAX_PLEDGES = 48;
uint256 constant MAX_OPEN_CASES = 32;
uint256 constant MAX_VERSIONS = 128;
uint256 constant MAX_SUBMISSIONS = 4;

/// @dev The two principals, every role, and every agent that an amendment drops.
uint256 constant MAX_CONSENTS = 2 + 2 * MAX_ROLES;

/// @dev Over a billion billion USDC.
uint256 constant MAX_PLEDGE = type(uint80).max;

/// @dev The tenure of the party that makes the promise: the operator, or the agent of an agent pact.
uint16 constant PROMISOR = 0;

/// @dev The end of a tenure that lasts as long as its pact.
uint40 constant OPEN_ENDED = type(uint40).max;

/// @notice Who backs a pact.
enum Mode {
    Agent, // an agent pact: one agent pledges it all, and there are no roles
    Operator, // a joint pact: the operator pays first and may claw back from the agents
    Pooled // a joint pact: operator and agents contribute, and a slash falls pro rata
}

/// @notice How a predicate's loss is shared among the agents.
enum Rule {
    Causal,
    Interface,
    Capability,
    Joint,
    Operator
}

/// @notice Names a bond. Its id is `keccak256(abi.encode(owner, name))`.
struct BondRef {
    address owner;
    string name;
}

/// @notice The durations of a pact's life.
struct Term {
    uint32 length; // from the start of cover; a renewal raises it
    uint32 coolingOff;
    uint32 claimWindow;
    uint32 notice;
    uint32 maxRun;
    uint32 overlap; // the longest that a leaver and an arrival may share a role
}

/// @notice The windows and deposits of a case.
struct Procedure {
    uint32 answer;
    uint32 vote;
    uint32 appeal;
    uint32 secondAnswer;
    uint32 secondVote;
    uint32 reopen;
    uint96 claimDeposit;
    uint96 appealDeposit;
}

struct Role {
    string name;
    BondRef agent;
    bytes32 agentPact;
    uint96 pledge; // its exposure, or in a pooled pact its contribution
    bool acknowledgeSwap; // a swap needs the counterparty's consent
}

struct Predicate {
    string id;
    uint16 slashBps; // of the nominal bond
    Rule rule;
    uint32 period; // how long an incident lasts, if it is a period and not a run; otherwise zero
}

struct Panel {
    address[] seats;
    uint8 threshold;
}

/// @notice Everything that the escrow enforces for one version of a pact.
struct Terms {
    bytes32 pact; // zero in the first version, whose EIP-712 hash becomes the pact's id
    bytes32 document; // the hash of the full bundle
    uint8 version; // from 1
    Mode mode;
    uint96 bond; // the nominal bond
    bool clawback;
    bool jointWork; // an agent pact that lets its agent fill roles in joint pacts
    uint16 exitPenaltyBps;
    BondRef promisor;
    BondRef counterparty;
    Term term;
    Procedure procedure;
    Role[] roles;
    Predicate[] predicates;
    Panel panel;
    Panel secondPanel;
}

/// @notice Puts another agent in a role.
struct Swap {
    bytes32 pact;
    bytes32 document; // of the version in force, which the arrival thereby accepts
    uint8 version;
    uint8 role; // index in that version's roles
    uint16 leaver; // the role's latest tenure, which may have ended
    BondRef arrival;
    bytes32 agentPact;
    uint96 pledge; // the role's full amount, repeated so that a wallet shows it
    uint32 overlap; // how long the leaver stays on
    bytes32 handoff; // the hash of the qualification check and the evidence handoff
}

/// @notice A party's agreement to terms or to a swap.
struct Consent {
    address signer;
    bytes32 nonce;
    uint40 expiry;
    bytes signature; // empty if the signer approved the digest by transaction
}

/// @notice One party's time in a pact, and the money that it has reserved for it.
/// @dev The first six fields are all that liability and a slash need, and fill one slot.
struct Pledge {
    uint80 amount; // what is reserved now
    uint80 allowance; // what cases under lastVersion may still take
    uint40 start;
    uint40 end; // OPEN_ENDED, unless the tenure ends before the pact
    uint8 firstVersion; // it signed every version from this one
    uint8 lastVersion; // to this one
    bool released;
    bool breached; // it left without notice, or rescinded its agent pact
    uint80 penalty; // owed to the operator at release
    bytes32 bond;
    bytes32 agentPact;
    string role; // empty for the promisor
}

enum CaseKind {
    Claim,
    Clawback
}

enum Outcome {
    None,
    Upheld,
    Rejected
}

enum AppealState {
    None,
    Pending,
    Won,
    Lost
}

/// @notice The state of a claim, or of the clawback that took over its place.
/// @dev One slot, which also holds what the terms say about who is liable and how.
struct Case {
    bool open;
    uint8 place;
    uint8 version;
    Rule rule;
    bool pooled;
    uint40 incidentTime;
    uint40 joinBy; // a tenure that starts then or later is not liable; zero if the case can cost no agent
    CaseKind kind;
    uint8 round; // as last written: see Clock for the round that is running
    uint40 roundStart;
    uint40 settleAt; // when the stored round's ruling becomes final; zero until it has one
    Outcome outcome; // of the ruling that stands
    uint8 faults; // how many weights that ruling has
    AppealState appeal;
    bool lapsed;
    bool reopened;
}

/// @notice What a claim named, and what it is for.
struct Filing {
    bytes32 id;
    bytes32 incident;
    uint8 predicate;
    uint40 filedAt; // neither a reopening nor the clawback moves it
    uint32 number; // the order of filing within the pact
    uint96 amount; // what the claim asks; in its clawback, what it paid
}

enum Phase {
    Answer,
    Vote,
    Appeal,
    Due, // anyone may settle it
    Lapsed // its claimant may reopen it
}

/// @notice Where a case stands at one moment. Time alone moves it on, with no transaction.
struct Clock {
    Phase phase;
    uint8 round;
    uint40 roundStart;
    uint40 deadline; // when the phase ends; for Due, when it began
}

struct Fault {
    uint16 tenure;
    uint16 bps;
}

struct Ruling {
    Outcome outcome;
    Fault[] faults; // only in an upheld clawback: sorted by tenure, with no zeros
}

/// @notice What one pledge paid in a case.
struct Payment {
    uint16 tenure;
    uint96 amount;
}

struct Vote {
    uint8 seat; // index in the round's panel
    bytes32 report; // the hash of the seat's own report
    bytes signature; // empty if the seat approved the digest by transaction
}

struct Submission {
    bytes32 hash;
    address party;
    uint40 notedAt;
}
