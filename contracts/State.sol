// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Case, Pledge, Submission, Terms} from "./Types.sol";

/// @dev All of the escrow's storage. The libraries in logic/ and lib/ work on it by reference.
struct State {
    mapping(bytes32 id => Bond) bonds;
    mapping(bytes32 id => Pact) pacts;
    mapping(address owner => bytes32[]) bondsOf;
    mapping(address party => bytes32[]) pactsOf;
    mapping(address signer => mapping(bytes32 nonce => bool)) nonceUsed;
    mapping(address signer => mapping(bytes32 digest => bool)) approved;
}

struct Bond {
    uint96 free;
    uint96 pledged;
    uint40 lastEvent;
    address owner;
    string name;
}

struct Pact {
    bytes32 id;
    bytes32 counterparty; // its bond
    uint40 coverStart;
    uint40 end;
    uint40 lastEvent;
    uint32 docketUsed; // one bit for each place that holds a case
    uint32 casesFiled;
    uint16 tenures;
    uint8 version; // the latest; zero if there is no such pact
    bool cancelled;
    bool endedEarly;
    bool rescinded; // the promisor itself ended it early
    uint16[] unreleased; // tenures, in rising order
    mapping(uint256 version => Version) versions;
    mapping(uint256 tenure => Pledge) pledges;
    mapping(uint256 place => Case) docket; // a place is overwritten once its case has closed
    mapping(uint256 place => bytes) faults; // packed by Docket; stale unless the place holds an upheld clawback
    mapping(bytes32 caseId => Filing) filings;
    mapping(bytes32 caseId => Submission[]) submissions;
    mapping(bytes32 partyInRound => uint256) submissionCount;
    mapping(bytes32 nomination => uint40) nominatedAt;
    mapping(address party => bool) listed; // the pact is in the party's pactsOf
}

struct Version {
    uint40 start;
    uint16[] holders; // each role's latest tenure
    mapping(uint256 tenure => Stake) stakes;
    Terms terms;
}

/// @dev What a tenure's owner agreed to under one version.
struct Stake {
    bool signed;
    uint96 amount;
    uint96 allowance; // what that version's cases may still take
}

/// @dev Outlives its case, which is what locks an incident for a predicate.
struct Filing {
    bool filed;
    uint8 place;
}
