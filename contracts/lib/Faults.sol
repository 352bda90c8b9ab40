// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact} from "../State.sol";
import {BPS, CONSUMER_BPS, Case, CaseKind, Fault, Outcome, PRODUCER_BPS, Rule, Ruling} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {Docket} from "./Docket.sol";
import {Shares} from "./Shares.sol";
import {Tenures} from "./Tenures.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice Which fault weights a ruling may carry, and what they come to.
library Faults {
    using Docket for Pact;
    using Tenures for Pact;

    /// @dev Each ruling has one spelling, so that seats which agree sign the same bytes. Every weight names another
    /// liable tenure, which bounds the loop.
    function check(Pact storage pact, Case storage c, Ruling memory ruling) internal view {
        if (ruling.outcome == Outcome.None) revert ICases.NoOutcome();
        Fault[] memory faults = ruling.faults;
        bool blames = c.kind == CaseKind.Clawback && ruling.outcome == Outcome.Upheld;
        if (blames == (faults.length == 0)) revert ICases.FaultsDoNotFitOutcome(faults.length);
        if (!blames) return;

        uint256 bps;
        uint256 lowest;
        for (uint256 i; i < faults.length; ++i) {
            Fault memory fault = faults[i];
            uint16 tenure = fault.tenure;
            if (fault.bps == 0 || tenure < lowest) revert ICases.FaultsNotCanonical(tenure);
            if (!pact.reaches(c, tenure)) revert ICases.NotLiable(tenure);
            lowest = uint256(tenure) + 1;
            bps += fault.bps;
        }
        if (bps > BPS) revert ICases.FaultsExceedWhole(bps);

        if (!_fits(c.rule, faults)) revert ICases.FaultsBreakRule(c.rule);
    }

    /// @dev What the operator would get back if these weights settled now.
    function recovery(Pact storage pact, Case storage c, Fault[] memory faults) internal view returns (uint256 sum) {
        uint96 paid = pact.filingOf(c).amount;
        for (uint256 i; i < faults.length; ++i) {
            sum += Math.min(Shares.bpsDown(paid, faults[i].bps), pact.available(c.version, faults[i].tenure));
        }
    }

    function totalBps(Fault[] memory faults) internal pure returns (uint256 bps) {
        for (uint256 i; i < faults.length; ++i) {
            bps += faults[i].bps;
        }
    }

    /// @dev One bond may stand behind several tenures.
    function bpsOfBond(Pact storage pact, Fault[] memory faults, bytes32 bond) internal view returns (uint256 bps) {
        for (uint256 i; i < faults.length; ++i) {
            if (pact.pledges[faults[i].tenure].bond == bond) bps += faults[i].bps;
        }
    }

    /// @dev The operator rule opens no clawback, so it never gets here.
    function _fits(Rule rule, Fault[] memory faults) private pure returns (bool) {
        if (rule == Rule.Interface) {
            uint16 first = faults[0].bps;
            if (first != PRODUCER_BPS && first != CONSUMER_BPS) return false;
            // Two that make up the whole leave no room for a third.
            return faults.length == 1 || uint256(first) + faults[1].bps == BPS;
        }
        if (rule == Rule.Capability) {
            for (uint256 i = 1; i < faults.length; ++i) {
                if (faults[i].bps != faults[0].bps) return false;
            }
        }
        return true;
    }
}
