// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {Case, MAX_OPEN_CASES} from "../Types.sol";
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
            Case storage c = pact.docket[place];
            cases[count++] = ICases.CaseView({
                state: c,
                clock: Timeline.clock(c, pact.termsOf(c).procedure),
                faults: pact.faultsOf(c),
                liable: pact.liable(c)
            });
        }
    }
}
