// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {AppealState, CaseKind, Fault, Outcome, Terms} from "../../../../contracts/Types.sol";

// A field named `seen...` holds what was measured on the escrow. Every other field follows from the protocol.

struct GhostBond {
    address owner;
    string name;
    uint256 free;
    uint256 pledged;
}

struct GhostPact {
    bytes32 id;
    bytes32 counterparty;
    uint256 coverStart;
    uint256 end;
    bool endedEarly;
    bool rescinded;
    uint256 unreleased;
    GhostVersion[] versions; // version 1 is at index 0
    GhostTenure[] tenures;
    GhostCase[] cases;
}

struct GhostVersion {
    uint256 start;
    Terms terms;
    uint16[] holders;
    mapping(uint256 tenure => GhostStake) stakes;
}

struct GhostStake {
    bool signed;
    uint256 amount;
    uint256 allowance;
    uint256 toppedUp;
    uint256 seenLost;
}

struct GhostTenure {
    bytes32 bond;
    bytes32 role;
    bytes32 agentPact;
    uint256 start;
    uint256 end;
    uint256 amount;
    uint256 penalty;
    bool breached;
    bool released;
    uint256 seenPenalty;
}

struct GhostCase {
    bytes32 pact;
    bytes32 id;
    bytes32 incident;
    uint256 incidentTime;
    uint256 filedAt;
    uint256 version;
    uint256 predicate;
    bool open;
    CaseKind kind;
    uint8 round;
    uint256 roundStart;
    uint256 ruledAt;
    Outcome outcome;
    Fault[] faults;
    AppealState appeal;
    bytes32 appellant;
    bool lapsed;
    bool reopened;
    uint256 claimDeposit; // held now
    uint256 appealDeposit;
    uint256 paid;
    uint256 seenPaid;
    uint256 seenClawedBack;
}
