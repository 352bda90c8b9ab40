// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Fault, Outcome, Payment, Ruling} from "../../../contracts/Types.sol";
import {IBonds} from "../../../contracts/interfaces/IBonds.sol";

// No two durations are equal, so that a test notices if the escrow reads the wrong one.
uint32 constant MIN_WINDOW = 24 hours;
uint32 constant LENGTH = 90 days;
uint32 constant COOLING_OFF = 72 hours;
uint32 constant CLAIM_WINDOW = 14 days;
uint32 constant NOTICE = 7 days;
uint32 constant MAX_RUN = 4 days;
uint32 constant OVERLAP = 30 hours;
uint32 constant ANSWER = 48 hours;
uint32 constant VOTE = 50 hours;
uint32 constant APPEAL = 70 hours;
uint32 constant SECOND_ANSWER = 52 hours;
uint32 constant SECOND_VOTE = 6 days;
uint32 constant REOPEN = 8 days;
uint32 constant BOTH_ROUNDS = ANSWER + VOTE + SECOND_ANSWER + SECOND_VOTE;

// When the fixture opens its pact, and what follows from that.
uint40 constant FIRST_BLOCK = 100;
uint40 constant START = 1_800_000_000;
uint40 constant COVER = START + COOLING_OFF;
uint40 constant END = COVER + LENGTH;

// Every party starts with FUNDS free in its bond MAIN, and no tokens outside the escrow.
string constant MAIN = "main";
uint96 constant FUNDS = 100_000e6;
uint96 constant BOND = 10_000e6;
uint96 constant CLAIM_DEPOSIT = 50e6;
uint96 constant APPEAL_DEPOSIT = 200e6;

// The joint pact's tenures. Its agents pledge 4,000, 3,000 and 1,000.
uint16 constant OPERATOR = 0;
uint16 constant RESEARCHER = 1;
uint16 constant SUMMARIZER = 2;
uint16 constant WRITER = 3;
uint16 constant ARRIVAL = 4;

// Its predicates, named for their rules.
uint8 constant CAUSAL = 0; // slashes 50%
uint8 constant INTERFACE = 1; // 20%
uint8 constant CAPABILITY = 2; // 20%
uint8 constant JOINT = 3; // 5%
uint8 constant OPERATOR_ONLY = 4; // 50%

function bondId(address owner) pure returns (bytes32) {
    return keccak256(abi.encode(owner, MAIN));
}

function upheld() pure returns (Ruling memory ruling) {
    ruling.outcome = Outcome.Upheld;
}

function rejected() pure returns (Ruling memory ruling) {
    ruling.outcome = Outcome.Rejected;
}

function blame(uint16 tenure, uint16 bps) pure returns (Ruling memory) {
    return also(upheld(), tenure, bps);
}

/// @dev Appends a weight, with no check of its order or size.
function also(Ruling memory ruling, uint16 tenure, uint16 bps) pure returns (Ruling memory) {
    Fault[] memory faults = new Fault[](ruling.faults.length + 1);
    for (uint256 i; i < ruling.faults.length; ++i) {
        faults[i] = ruling.faults[i];
    }
    faults[ruling.faults.length] = Fault({tenure: tenure, bps: bps});
    return Ruling({outcome: ruling.outcome, faults: faults});
}

function unpaid() pure returns (Payment[] memory) {
    return new Payment[](0);
}

function paidBy(uint16 tenure, uint96 amount) pure returns (Payment[] memory payments) {
    payments = new Payment[](1);
    payments[0] = Payment({tenure: tenure, amount: amount});
}

function pledgedBy(IBonds escrow, bytes32 bond) view returns (uint96 pledged) {
    (pledged,) = escrow.pledgedBy(bond, 0, type(uint256).max);
}
