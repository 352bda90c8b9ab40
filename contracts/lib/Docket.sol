// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Filing, Pact} from "../State.sol";
import {Case, CaseKind, Fault, MAX_OPEN_CASES, Mode, Outcome, PROMISOR, Pledge, Rule, Terms} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";

/// @notice A pact's open cases, and the pledges that each can reach.
library Docket {
    uint256 private constant FAULT_BYTES = 4;

    function find(Pact storage pact, bytes32 caseId) internal view returns (Case storage c) {
        Filing storage filing = pact.filings[caseId];
        c = pact.docket[filing.place];
        if (!filing.filed || !isUsed(pact, filing.place) || c.id != caseId) revert ICases.CaseNotOpen(caseId);
    }

    function isUsed(Pact storage pact, uint8 place) internal view returns (bool) {
        return pact.docketUsed & _bit(place) != 0;
    }

    /// @dev Locks the case's id for good, and gives it the first free place.
    function admit(Pact storage pact, bytes32 caseId) internal returns (uint8 place) {
        if (pact.filings[caseId].filed) revert ICases.AlreadyFiled(caseId);
        if (pact.docketUsed == type(uint32).max) revert ICases.DocketFull(MAX_OPEN_CASES);
        while (isUsed(pact, place)) ++place;
        pact.docketUsed |= _bit(place);
        pact.filings[caseId] = Filing({filed: true, place: place});
    }

    function dismiss(Pact storage pact, Case storage c) internal {
        pact.docketUsed &= ~_bit(c.place);
    }

    /// @dev The version that the incident's time selected.
    function termsOf(Pact storage pact, Case storage c) internal view returns (Terms storage) {
        return pact.versions[c.version].terms;
    }

    function ruleOf(Pact storage pact, Case storage c) internal view returns (Rule) {
        return termsOf(pact, c).predicates[c.predicate].rule;
    }

    /// @dev Packed, since an array would take a slot for each weight, and this takes one for up to seven.
    function keepFaults(Pact storage pact, Case storage c, Fault[] calldata faults) internal {
        bytes memory packed;
        for (uint256 i; i < faults.length; ++i) {
            packed = abi.encodePacked(packed, faults[i].tenure, faults[i].bps);
        }
        pact.faults[c.place] = packed;
    }

    /// @dev The weights of the ruling that stands.
    function faultsOf(Pact storage pact, Case storage c) internal view returns (Fault[] memory faults) {
        bytes memory packed;
        if (c.kind == CaseKind.Clawback && c.outcome == Outcome.Upheld) packed = pact.faults[c.place];
        faults = new Fault[](packed.length / FAULT_BYTES);
        for (uint256 i; i < faults.length; ++i) {
            faults[i].tenure = _uint16At(packed, i * FAULT_BYTES);
            faults[i].bps = _uint16At(packed, i * FAULT_BYTES + 2);
        }
    }

    /// @dev Whether the case can cost any agent, by a pooled slash or by a clawback.
    function concernsAgents(Pact storage pact, Case storage c) internal view returns (bool) {
        Terms storage terms = termsOf(pact, c);
        return (terms.clawback || terms.mode == Mode.Pooled) && ruleOf(pact, c) != Rule.Operator;
    }

    /// @dev Whether the case, or the clawback that may follow it, can take from the tenure's pledge.
    function reaches(Pact storage pact, Case storage c, uint16 tenure) internal view returns (bool) {
        if (tenure == PROMISOR) return c.kind == CaseKind.Claim;

        Pledge storage pledge = pact.pledges[tenure];
        bool overlaps = c.incidentTime < pledge.end && pledge.start < _joinBy(pact, c);
        bool signed = pact.versions[c.version].stakes[tenure].signed;
        // Nobody walks into a claim that was filed before they came, or under terms that they never signed.
        return overlaps && pledge.start < c.filedAt && signed && concernsAgents(pact, c);
    }

    /// @dev The agents' tenures that the case can reach, in rising order.
    function liable(Pact storage pact, Case storage c) internal view returns (uint16[] memory tenures) {
        uint16[] memory found = pact.unreleased;
        uint256 count;
        for (uint256 i; i < found.length; ++i) {
            if (found[i] != PROMISOR && reaches(pact, c, found[i])) found[count++] = found[i];
        }
        tenures = new uint16[](count);
        for (uint256 i; i < count; ++i) {
            tenures[i] = found[i];
        }
    }

    /// @dev A tenure that starts at this time or later had no part in the incident. A pooled slash asks nobody who
    /// was at fault, so it spares all who came after the incident began.
    function _joinBy(Pact storage pact, Case storage c) private view returns (uint40) {
        Terms storage terms = termsOf(pact, c);
        if (terms.mode == Mode.Pooled) return c.incidentTime + 1;
        uint32 period = terms.predicates[c.predicate].period;
        return c.incidentTime + (period == 0 ? terms.term.maxRun : period);
    }

    function _uint16At(bytes memory packed, uint256 offset) private pure returns (uint16) {
        return (uint16(uint8(packed[offset])) << 8) | uint8(packed[offset + 1]);
    }

    function _bit(uint8 place) private pure returns (uint32) {
        return uint32(2) ** place;
    }
}
