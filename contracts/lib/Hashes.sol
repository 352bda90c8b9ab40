// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef, Case, Clock, Consent, Fault, Panel, Predicate, Role, Ruling, Swap, Terms} from "../Types.sol";

/// @notice EIP-712 struct hashes. Each type string lists the types that it refers to in alphabetical order.
library Hashes {
    string private constant BOND_REF = "BondRef(address owner,string name)";
    string private constant PANEL = "Panel(address[] seats,uint8 threshold)";
    string private constant PREDICATE = "Predicate(string id,uint16 slashBps,uint8 rule,uint32 period)";
    string private constant PROCEDURE = "Procedure(uint32 answer,uint32 vote,uint32 appeal,uint32 secondAnswer,"
        "uint32 secondVote,uint32 reopen,uint96 claimDeposit,uint96 appealDeposit)";
    string private constant ROLE =
        "Role(string name,BondRef agent,bytes32 agentPact,uint96 pledge,bool acknowledgeSwap)";
    string private constant TERM =
        "Term(uint32 length,uint32 coolingOff,uint32 claimWindow,uint32 notice,uint32 maxRun,uint32 overlap)";
    string private constant TERMS = "Terms(bytes32 pact,bytes32 document,uint8 version,uint8 mode,uint96 bond,"
        "bool clawback,bool jointWork,uint16 exitPenaltyBps,BondRef promisor,BondRef counterparty,Term term,"
        "Procedure procedure,Role[] roles,Predicate[] predicates,Panel panel,Panel secondPanel)";
    string private constant SWAP = "Swap(bytes32 pact,bytes32 document,uint8 version,uint8 role,uint16 leaver,"
        "BondRef arrival,bytes32 agentPact,uint96 pledge,uint32 overlap,bytes32 handoff)";
    string private constant CONSENT = "Consent(Terms terms,address signer,bytes32 nonce,uint40 expiry)";
    string private constant SWAP_CONSENT = "SwapConsent(Swap swap,address signer,bytes32 nonce,uint40 expiry)";

    bytes32 private constant FAULT_TYPE = keccak256("Fault(uint16 tenure,uint16 bps)");
    bytes32 private constant HEARING_TYPE =
        keccak256("Hearing(bytes32 caseId,uint8 kind,uint40 incidentTime,uint8 round,uint40 roundStart)");
    bytes32 private constant RULING_TYPE =
        keccak256("Ruling(uint8 outcome,Fault[] faults)Fault(uint16 tenure,uint16 bps)");
    bytes32 private constant VOTE_TYPE = keccak256(
        "Vote(Hearing hearing,Ruling ruling,address seat,bytes32 report)Fault(uint16 tenure,uint16 bps)"
        "Hearing(bytes32 caseId,uint8 kind,uint40 incidentTime,uint8 round,uint40 roundStart)"
        "Ruling(uint8 outcome,Fault[] faults)"
    );

    function termsConsentType() internal pure returns (bytes32) {
        return keccak256(bytes(string.concat(CONSENT, _partsOfTerms(), TERMS)));
    }

    function swapConsentType() internal pure returns (bytes32) {
        return keccak256(bytes(string.concat(SWAP_CONSENT, BOND_REF, SWAP)));
    }

    /// @param subject The struct hash of the terms or of the swap.
    function ofConsent(Consent calldata consent, bytes32 consentType, bytes32 subject) internal pure returns (bytes32) {
        return keccak256(abi.encode(consentType, subject, consent.signer, consent.nonce, consent.expiry));
    }

    function ofTerms(Terms calldata t) internal pure returns (bytes32) {
        // Encoded in parts only because the stack cannot hold all the fields at once.
        bytes memory encoded = abi.encode(keccak256(bytes(string.concat(TERMS, _partsOfTerms()))), t.pact, t.document);
        encoded =
            bytes.concat(encoded, abi.encode(t.version, t.mode, t.bond, t.clawback, t.jointWork, t.exitPenaltyBps));
        encoded = bytes.concat(encoded, _bondRef(t.promisor), _bondRef(t.counterparty));
        encoded = bytes.concat(encoded, keccak256(abi.encode(keccak256(bytes(TERM)), t.term)));
        encoded = bytes.concat(encoded, keccak256(abi.encode(keccak256(bytes(PROCEDURE)), t.procedure)));
        encoded = bytes.concat(encoded, _roles(t.roles), _predicates(t.predicates));
        return keccak256(bytes.concat(encoded, _panel(t.panel), _panel(t.secondPanel)));
    }

    function ofSwap(Swap calldata w) internal pure returns (bytes32) {
        bytes32 swapType = keccak256(bytes(string.concat(SWAP, BOND_REF)));
        bytes memory head = abi.encode(swapType, w.pact, w.document, w.version, w.role, w.leaver);
        return
            keccak256(bytes.concat(head, abi.encode(_bondRef(w.arrival), w.agentPact, w.pledge, w.overlap, w.handoff)));
    }

    /// @dev Not a signed message, but what the leaver is given notice of. The handoff can be made only later.
    function ofNomination(Swap calldata w) internal pure returns (bytes32) {
        return keccak256(abi.encode(w.version, w.leaver, _bondRef(w.arrival), w.overlap));
    }

    /// @dev The case's id binds a vote to the pact, predicate and incident, and the round's start to one filing.
    function ofHearing(bytes32 caseId, Case storage c, Clock memory clock) internal view returns (bytes32) {
        return keccak256(abi.encode(HEARING_TYPE, caseId, c.kind, c.incidentTime, clock.round, clock.roundStart));
    }

    function ofRuling(Ruling memory ruling) internal pure returns (bytes32) {
        bytes32[] memory faults = new bytes32[](ruling.faults.length);
        for (uint256 i; i < faults.length; ++i) {
            Fault memory fault = ruling.faults[i];
            faults[i] = keccak256(abi.encode(FAULT_TYPE, fault.tenure, fault.bps));
        }
        return keccak256(abi.encode(RULING_TYPE, ruling.outcome, keccak256(abi.encodePacked(faults))));
    }

    function ofVote(bytes32 hearing, bytes32 ruling, address seat, bytes32 report) internal pure returns (bytes32) {
        return keccak256(abi.encode(VOTE_TYPE, hearing, ruling, seat, report));
    }

    function _partsOfTerms() private pure returns (string memory) {
        return string.concat(BOND_REF, PANEL, PREDICATE, PROCEDURE, ROLE, TERM);
    }

    function _bondRef(BondRef calldata ref) private pure returns (bytes32) {
        return keccak256(abi.encode(keccak256(bytes(BOND_REF)), ref.owner, keccak256(bytes(ref.name))));
    }

    function _roles(Role[] calldata roles) private pure returns (bytes32) {
        bytes32 roleType = keccak256(bytes(string.concat(ROLE, BOND_REF)));
        bytes32[] memory hashes = new bytes32[](roles.length);
        for (uint256 i; i < hashes.length; ++i) {
            Role calldata r = roles[i];
            hashes[i] = keccak256(
                abi.encode(
                    roleType, keccak256(bytes(r.name)), _bondRef(r.agent), r.agentPact, r.pledge, r.acknowledgeSwap
                )
            );
        }
        return keccak256(abi.encodePacked(hashes));
    }

    function _predicates(Predicate[] calldata predicates) private pure returns (bytes32) {
        bytes32 predicateType = keccak256(bytes(PREDICATE));
        bytes32[] memory hashes = new bytes32[](predicates.length);
        for (uint256 i; i < hashes.length; ++i) {
            Predicate calldata p = predicates[i];
            hashes[i] = keccak256(abi.encode(predicateType, keccak256(bytes(p.id)), p.slashBps, p.rule, p.period));
        }
        return keccak256(abi.encodePacked(hashes));
    }

    function _panel(Panel calldata panel) private pure returns (bytes32) {
        return keccak256(abi.encode(keccak256(bytes(PANEL)), keccak256(abi.encodePacked(panel.seats)), panel.threshold));
    }
}
