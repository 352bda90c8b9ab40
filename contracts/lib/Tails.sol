// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, Version} from "../State.sol";
import {Case, MAX_OPEN_CASES, Pledge} from "../Types.sol";
import {Chain} from "./Chain.sol";
import {Docket} from "./Docket.sol";
import {Tenures} from "./Tenures.sol";

/// @notice Works out how much of a pledge an incident or a case can still reach.
library Tails {
    using Docket for Pact;
    using Tenures for Pact;

    struct Hold {
        bool held; // by a claim window or by a case
        uint80 amount; // what must stay pledged
        uint40 tailEnd;
        bytes32 caseId; // one of the cases that reach it, if any does
    }

    function holdOn(Pact storage pact, uint16 tenure) internal view returns (Hold memory hold) {
        Pledge storage pledge = pact.pledges[tenure];
        for (uint8 version = pledge.firstVersion; version <= pledge.lastVersion; ++version) {
            uint40 tailEnd = _tailEnd(pact, pledge, version);
            if (tailEnd > hold.tailEnd) hold.tailEnd = tailEnd;
            if (Chain.time() < tailEnd) _keep(hold, pact.allowance(version, tenure));
        }
        for (uint8 place; place < MAX_OPEN_CASES; ++place) {
            if (!pact.isUsed(place)) continue;
            bytes32 caseId = pact.docket[place].filing.id;
            Case storage c = pact.cases[caseId];
            if (!pact.reaches(c, tenure)) continue;
            hold.caseId = caseId;
            _keep(hold, pact.allowance(c.version, tenure));
        }
        if (hold.held) _keep(hold, pledge.penalty);
    }

    function canRelease(Hold memory hold, Pledge storage pledge) internal view returns (bool) {
        return !pledge.released && (!hold.held || hold.amount < pledge.amount);
    }

    /// @dev An incident of this version that the tenure is liable for began before all three ends, so its claim
    /// window closes before the time returned.
    function _tailEnd(Pact storage pact, Pledge storage pledge, uint256 version) private view returns (uint40) {
        uint40 end = version < pact.version ? pact.versions[version + 1].start : pact.end;
        if (pledge.end < end) end = pledge.end;
        Version storage signed = pact.versions[version];
        return end + signed.terms.term.claimWindow;
    }

    /// @dev Versions share the one pledge, so it keeps the largest of their allowances and not their sum.
    function _keep(Hold memory hold, uint80 amount) private pure {
        hold.held = true;
        if (amount > hold.amount) hold.amount = amount;
    }
}
