// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {Case, Filing, MAX_OPEN_CASES, Pledge} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "../lib/Chain.sol";
import {Docket} from "../lib/Docket.sol";
import {Pacts} from "../lib/Pacts.sol";
import {Tails} from "../lib/Tails.sol";
import {Tenures} from "../lib/Tenures.sol";
import {Timeline} from "../lib/Timeline.sol";

/// @notice Describes a pact by the same code that enforces it, so that no client has to repeat a rule.
library Views {
    using Docket for Pact;
    using Pacts for Pact;

    function pledgedBy(State storage s, bytes32 bond, uint256 offset, uint256 limit)
        external
        view
        returns (uint96 pledged, uint256 pacts)
    {
        bytes32[] storage ids = s.pactsOf[s.bonds[bond].owner];
        pacts = ids.length;
        for (uint256 i = offset; i < pacts && i - offset < limit; ++i) {
            Pact storage pact = s.pacts[ids[i]];
            uint16[] memory tenures = pact.unreleased;
            for (uint256 j; j < tenures.length; ++j) {
                Pledge storage pledge = pact.pledges[tenures[j]];
                if (pledge.bond == bond) pledged += pledge.amount;
            }
        }
    }

    function getPact(State storage s, bytes32 id) external view returns (IPacts.PactView memory v) {
        Pact storage pact = Pacts.find(s, id);
        v.status = pact.status();
        v.endedEarly = pact.endedEarly;
        v.version = pact.version;
        v.tenures = pact.tenures;
        v.coverStart = pact.coverStart;
        v.end = pact.end;
        v.lastEvent = pact.lastEvent;
        v.holders = pact.versions[pact.version].holders;
        v.unreleased = pact.unreleased;
        if (v.status != IPacts.Status.Active) return v;
        for (uint256 i; i < v.holders.length; ++i) {
            if (pact.pledges[v.holders[i]].end <= Chain.time()) v.paused = true;
        }
    }

    function getPledge(State storage s, bytes32 id, uint16 tenure, uint32 minWindow)
        external
        view
        returns (IPacts.PledgeView memory v)
    {
        Pact storage pact = Pacts.find(s, id);
        v.pledge = pact.pledgeOf(tenure);
        Tails.Hold memory hold = Tails.holdOn(pact, tenure);
        v.tailEnd = hold.tailEnd;
        v.releasable = Tails.canRelease(hold, pact.pledges[tenure]);
        v.rescinded = Tenures.isRescinded(s, pact, tenure, minWindow);
        v.available = Tenures.available(pact, pact.version, tenure);
    }

    function openCases(State storage s, bytes32 id) external view returns (ICases.CaseView[] memory cases) {
        Pact storage pact = Pacts.find(s, id);
        uint256 count;
        for (uint8 place; place < MAX_OPEN_CASES; ++place) {
            if (pact.isUsed(place)) ++count;
        }
        cases = new ICases.CaseView[](count);
        count = 0;
        for (uint8 place; place < MAX_OPEN_CASES; ++place) {
            if (!pact.isUsed(place)) continue;
            Filing storage filing = pact.docket[place].filing;
            Case storage c = pact.cases[filing.id];
            cases[count++] = ICases.CaseView({
                filing: filing,
                state: c,
                clock: Timeline.clock(c, pact.procedureOf(c)),
                appellant: pact.appellantOf(c),
                faults: pact.faultsOf(c),
                liable: pact.liable(c)
            });
        }
    }
}
