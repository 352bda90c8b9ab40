// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Consent, Ruling, Swap, Terms, Vote} from "../../../contracts/Types.sol";
import {IEscrow} from "../../../contracts/interfaces/IEscrow.sol";
import {vm} from "./Vm.sol";

struct Hearing {
    bytes32 caseId;
    CaseKind kind;
    uint40 incidentTime;
    uint8 round;
    uint40 roundStart;
}

/// @notice Holds keys and signs as a wallet would. Forge's own EIP-712 encoder does the hashing, so a mistake in the
/// escrow's cannot cancel itself out.
abstract contract Signer {
    struct Domain {
        string name;
        string version;
        uint256 chainId;
        address verifyingContract;
    }

    struct TermsMessage {
        Terms terms;
        address signer;
        bytes32 nonce;
        uint40 expiry;
    }

    struct SwapMessage {
        Swap swap;
        address signer;
        bytes32 nonce;
        uint40 expiry;
    }

    struct VoteMessage {
        Hearing hearing;
        Ruling ruling;
        address seat;
        bytes32 report;
    }

    string private constant DOMAIN_TYPE =
        "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)";
    string private constant TERMS_TYPE = "Terms(bytes32 pact,bytes32 document,uint8 version,uint8 mode,uint96 bond,"
        "bool clawback,bool jointWork,uint16 exitPenaltyBps,BondRef promisor,BondRef counterparty,Term term,"
        "Procedure procedure,Role[] roles,Predicate[] predicates,Panel panel,Panel secondPanel)"
        "BondRef(address owner,string name)"
        "Term(uint32 length,uint32 coolingOff,uint32 claimWindow,uint32 notice,uint32 maxRun,uint32 overlap)"
        "Procedure(uint32 answer,uint32 vote,uint32 appeal,uint32 secondAnswer,uint32 secondVote,uint32 reopen,"
        "uint96 claimDeposit,uint96 appealDeposit)"
        "Role(string name,BondRef agent,bytes32 agentPact,uint96 pledge,bool acknowledgeSwap)"
        "Predicate(string id,uint16 slashBps,uint8 rule,uint32 period)Panel(address[] seats,uint8 threshold)";
    string private constant SWAP_TYPE = "Swap(bytes32 pact,bytes32 document,uint8 version,uint8 role,uint16 leaver,"
        "BondRef arrival,bytes32 agentPact,uint96 pledge,uint32 overlap,bytes32 handoff)"
        "BondRef(address owner,string name)";
    string private constant VOTE_TYPE = "Vote(Hearing hearing,Ruling ruling,address seat,bytes32 report)"
        "Hearing(bytes32 caseId,uint8 kind,uint40 incidentTime,uint8 round,uint40 roundStart)"
        "Ruling(uint8 outcome,Fault[] faults)Fault(uint16 tenure,uint16 bps)";

    IEscrow public escrow;

    mapping(address account => uint256) public keyOf;
    uint256 private nonces;

    /// @notice The address of a key that this contract holds. One name always gives the same address.
    function account(string memory name) public returns (address who) {
        uint256 key = uint256(keccak256(bytes(name)));
        who = vm.addr(key);
        keyOf[who] = key;
        vm.label(who, name);
    }

    /// @notice Empty for an account with no key here, such as a contract wallet.
    function sign(address signer, bytes32 digest) public view returns (bytes memory) {
        if (keyOf[signer] == 0) return "";
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(keyOf[signer], digest);
        return abi.encodePacked(r, s, v);
    }

    function domain(string memory name, string memory version, address verifier) public view returns (bytes32) {
        Domain memory fields =
            Domain({name: name, version: version, chainId: block.chainid, verifyingContract: verifier});
        return vm.eip712HashStruct(DOMAIN_TYPE, abi.encode(fields));
    }

    function digestOf(bytes32 separator, string memory types, bytes memory encoded) public pure returns (bytes32) {
        return keccak256(abi.encodePacked(hex"1901", separator, vm.eip712HashStruct(types, encoded)));
    }

    function pactId(Terms memory terms) public view returns (bytes32) {
        return _digest(TERMS_TYPE, abi.encode(terms));
    }

    function consentDigest(Terms memory terms, Consent memory c) public view returns (bytes32) {
        return _digest(
            string.concat("Consent(Terms terms,address signer,bytes32 nonce,uint40 expiry)", TERMS_TYPE),
            abi.encode(TermsMessage({terms: terms, signer: c.signer, nonce: c.nonce, expiry: c.expiry}))
        );
    }

    function swapDigest(Swap memory change, Consent memory c) public view returns (bytes32) {
        return _digest(
            string.concat("SwapConsent(Swap swap,address signer,bytes32 nonce,uint40 expiry)", SWAP_TYPE),
            abi.encode(SwapMessage({swap: change, signer: c.signer, nonce: c.nonce, expiry: c.expiry}))
        );
    }

    function voteDigest(Hearing memory hearing, Ruling memory ruling, address seat, bytes32 report)
        public
        view
        returns (bytes32)
    {
        return
            _digest(VOTE_TYPE, abi.encode(VoteMessage({hearing: hearing, ruling: ruling, seat: seat, report: report})));
    }

    /// @notice Consents with fresh nonces, which expire in 30 days.
    function consentsBy(Terms memory terms, address[] memory signers) public returns (Consent[] memory all) {
        all = _unsigned(signers);
        for (uint256 i; i < all.length; ++i) {
            all[i].signature = sign(signers[i], consentDigest(terms, all[i]));
        }
    }

    function swapConsentsBy(Swap memory change, address[] memory signers) public returns (Consent[] memory all) {
        all = _unsigned(signers);
        for (uint256 i; i < all.length; ++i) {
            all[i].signature = sign(signers[i], swapDigest(change, all[i]));
        }
    }

    /// @notice The votes of the first `count` seats. Seat `i` reports the hash `i + 1`.
    function votesBy(Hearing memory hearing, Ruling memory ruling, address[] memory seats, uint8 count)
        public
        view
        returns (Vote[] memory all)
    {
        all = new Vote[](count);
        for (uint8 i; i < count; ++i) {
            all[i].seat = i;
            all[i].report = bytes32(uint256(i) + 1);
            all[i].signature = sign(seats[i], voteDigest(hearing, ruling, seats[i], all[i].report));
        }
    }

    function _unsigned(address[] memory signers) private returns (Consent[] memory all) {
        all = new Consent[](signers.length);
        for (uint256 i; i < all.length; ++i) {
            all[i].signer = signers[i];
            all[i].nonce = bytes32(++nonces);
            all[i].expiry = uint40(vm.getBlockTimestamp() + 30 days);
        }
    }

    function _digest(string memory types, bytes memory encoded) private view returns (bytes32) {
        return digestOf(domain("Surety", "1", address(escrow)), types, encoded);
    }
}
