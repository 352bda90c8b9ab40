// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Case, Filing, MAX_PLEDGES, Pledge, Submission, Terms} from "./Types.sol";

/// @dev All of the escrow's storage. The libraries in logic/ and lib/ work on it by reference.
struct State {
    mapping(bytes32 id => Bond) bonds;
    mapping(bytes32 id => Pact) pacts;
    mapping(address owner => bytes32[]) bondsOf;
    mapping(address party => bytes32[]) pactsOf;
    mapping(address signer => mapping(bytes32 nonce => bool)) nonceUsed;
    mapping(address signer => mapping(bytes32 digest => bool)) approved;
}

/// @dev Each token is counted in one place only: a bond's free balance, a pledge, or a case's deposit.
struct Bond {
    uint96 free;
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
    mapping(bytes32 caseId => Case) cases; // never deleted, which is what locks an incident for a predicate
    mapping(uint256 place => Place) docket;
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
    uint80 amount;
    uint80 allowance; // moved here from the pledge when the tenure signs the next version
}

/// @dev The rest of an open case. The next case overwrites it, which costs far less than fresh storage.
struct Place {
    Filing filing;
    bytes32 appellant; // the bond that put up the appeal's deposit; stale unless the case has an appeal
    uint32[MAX_PLEDGES] faults; // a tenure and its weight in each; stale beyond the case's count
}

/// @dev The ids that a case's events name. They come with the call, so nothing has to read them from storage.
struct CaseIds {
    bytes32 pact;
    bytes32 caseId;
}
