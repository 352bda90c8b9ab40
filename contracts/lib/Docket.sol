// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, Place} from "../State.sol";
import {AppealState, Case, CaseKind, Fault, Filing, MAX_OPEN_CASES, PROMISOR, Pledge, Procedure} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice A pact's open cases, and the pledges that each can reach.
library Docket {
    function find(Pact storage pact, bytes32 caseId) internal view returns (Case storage c) {
        c = pact.cases[caseId];
        if (!c.open) revert ICases.CaseNotOpen(caseId);
    }

    function isFiled(Pact storage pact, bytes32 caseId) internal view returns (bool) {
        return pact.cases[caseId].version != 0;
    }

    function isUsed(Pact storage pact, uint8 place) internal view returns (bool) {
        return pact.docketUsed & _bit(place) != 0;
    }

    /// @dev Locks the case's id for good, and gives it the first free place.
    function admit(Pact storage pact, Filing memory filing, Case memory c) internal {
        if (isFiled(pact, filing.id)) revert ICases.AlreadyFiled(filing.id);
        if (pact.docketUsed == type(uint32).max) revert ICases.DocketFull(MAX_OPEN_CASES);
        while (isUsed(pact, c.place)) ++c.place;
        c.open = true;
        filing.number = ++pact.casesFiled;
        pact.docketUsed |= _bit(c.place);
        pact.cases[filing.id] = c;
        pact.docket[c.place].filing = filing;
    }

    function dismiss(Pact storage pact, Case storage c) internal {
        c.open = false;
        pact.docketUsed &= ~_bit(c.place);
    }

    function filingOf(Pact storage pact, Case storage c) internal view returns (Filing storage) {
        return pact.docket[c.place].filing;
    }

    /// @dev Of the version that the incident's time selected.
    function procedureOf(Pact storage pact, Case storage c) internal view returns (Procedure storage) {
        return pact.versions[c.version].terms.procedure;
    }

    function appellantOf(Pact storage pact, Case storage c) internal view returns (bytes32) {
        return c.appeal == AppealState.None ? bytes32(0) : pact.docket[c.place].appellant;
    }

    /// @dev As numbers, since eight of those share a slot, and each struct would take its own.
    function keepFaults(Pact storage pact, Case storage c, Fault[] memory faults) internal {
        Place storage place = pact.docket[c.place];
        for (uint256 i; i < faults.length; ++i) {
            Fault memory fault = faults[i];
            place.faults[i] = (uint32(fault.tenure) << 16) | fault.bps;
        }
        c.faults = SafeCast.toUint8(faults.length);
    }

    /// @dev The weights of the ruling that stands.
    function faultsOf(Pact storage pact, Case storage c) internal view returns (Fault[] memory faults) {
        Place storage place = pact.docket[c.place];
        faults = new Fault[](c.faults);
        for (uint256 i; i < faults.length; ++i) {
            uint32 kept = place.faults[i];
            Fault memory fault = faults[i];
            // The casts take the two halves apart.
            // forge-lint: disable-next-line(unsafe-typecast)
            (fault.tenure, fault.bps) = (uint16(kept >> 16), uint16(kept));
        }
    }

    /// @dev Whether the case, or the clawback that may follow it, can take from the tenure's pledge.
    function reaches(Pact storage pact, Case storage c, uint16 tenure) internal view returns (bool) {
        if (tenure == PROMISOR) return c.kind == CaseKind.Claim;

        Pledge storage pledge = pact.pledges[tenure];
        // It signed every version from its first, since an amendment ends each tenure that it leaves out.
        bool signed = pledge.firstVersion <= c.version;
        return signed && c.incidentTime < pledge.end && pledge.start < c.joinBy;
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

    function _bit(uint8 place) private pure returns (uint32) {
        return uint32(1) << place;
    }
}
