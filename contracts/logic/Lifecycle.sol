// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {PROMISOR, Pledge, Terms} from "../Types.sol";
import {IBonds} from "../interfaces/IBonds.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "../lib/Chain.sol";
import {Ledger} from "../lib/Ledger.sol";
import {Pacts} from "../lib/Pacts.sol";
import {Tails} from "../lib/Tails.sol";
import {Tenures} from "../lib/Tenures.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice A pact's life after its opening: the cancellation, top-up, end and release of IPacts.
library Lifecycle {
    using Ledger for State;
    using Pacts for Pact;
    using Pacts for State;
    using Tenures for State;

    function cancel(State storage s, bytes32 id, address caller) external {
        Pact storage pact = s.find(id);
        pact.needStatus(IPacts.Status.CoolingOff);
        if (!pact.listed[caller]) revert IPacts.NotAParty(caller);

        pact.cancelled = true;
        _endEarly(pact, Chain.time(), caller);
        emit IPacts.PactCancelled(id, caller, pact.link());
        for (uint16 tenure; tenure < pact.tenures; ++tenure) {
            _free(s, pact, tenure);
        }
        delete pact.unreleased;
    }

    function topUp(State storage s, bytes32 id, uint96 amount, address caller) external {
        Pact storage pact = s.findActive(id);
        pact.needPromisor(caller);
        if (amount == 0) revert IBonds.ZeroAmount();
        uint80 signed = pact.versions[pact.version].stakes[PROMISOR].amount;
        uint80 room = signed - Tenures.available(pact, pact.version, PROMISOR);
        if (amount > room) revert IPacts.TopUpTooLarge(amount, room);

        // If an earlier version's case took the money, this version's allowance never fell.
        Pledge storage pledge = pact.pledges[PROMISOR];
        pledge.allowance = SafeCast.toUint80(Math.min(pledge.allowance + amount, signed));
        s.raise(pact, PROMISOR, SafeCast.toUint80(amount));
        emit IPacts.ToppedUp(id, amount, pact.link());
    }

    function giveNotice(State storage s, bytes32 id, address caller) external {
        Pact storage pact = s.findActive(id);
        Terms storage terms = pact.terms();
        if (caller != terms.promisor.owner && caller != terms.counterparty.owner) revert IPacts.NotAParty(caller);
        uint40 end = Chain.time() + terms.term.notice;
        if (pact.end <= end) revert IPacts.EndsSooner(pact.end);

        _endEarly(pact, end, caller);
        emit IPacts.PactEnding(id, caller, end, pact.link());
    }

    function endNow(State storage s, bytes32 id, address caller) external {
        Pact storage pact = s.findActive(id);
        pact.needCounterparty(caller);

        _endEarly(pact, Chain.time(), caller);
        emit IPacts.PactEnding(id, caller, pact.end, pact.link());
    }

    function release(State storage s, bytes32 id, uint16 tenure) external {
        Pact storage pact = s.find(id);
        Pledge storage pledge = pact.pledgeOf(tenure);
        if (pledge.released) revert IPacts.AlreadyReleased(tenure);
        Tails.Hold memory hold = Tails.holdOn(pact, tenure);
        if (!Tails.canRelease(hold, pledge)) {
            if (Chain.time() < hold.tailEnd) revert IPacts.TailNotOver(tenure, hold.tailEnd);
            revert IPacts.HeldByCase(tenure, hold.caseId);
        }

        if (hold.held) {
            uint80 decrease = pledge.amount - hold.amount;
            s.lower(pact, tenure, decrease);
            emit IPacts.PledgeReleased(id, tenure, decrease, false, pact.link());
            return;
        }
        _payPenalty(s, pact, tenure);
        _remove(pact.unreleased, tenure);
        _free(s, pact, tenure);
    }

    function _endEarly(Pact storage pact, uint40 end, address by) private {
        pact.end = end;
        pact.endedEarly = true;
        pact.rescinded = by == pact.terms().promisor.owner;
    }

    /// @dev From what cases have left.
    function _payPenalty(State storage s, Pact storage pact, uint16 tenure) private {
        Pledge storage pledge = pact.pledges[tenure];
        uint80 penalty = pledge.penalty < pledge.amount ? pledge.penalty : pledge.amount;
        if (penalty == 0) return;
        pledge.amount -= penalty;
        emit IPacts.PenaltyPaid(pact.id, tenure, penalty, pact.link());
        s.credit(pact.promisorBond(), penalty, pact.id);
    }

    function _free(State storage s, Pact storage pact, uint16 tenure) private {
        Pledge storage pledge = pact.pledges[tenure];
        uint80 amount = pledge.amount;
        pledge.released = true;
        s.lower(pact, tenure, amount);
        emit IPacts.PledgeReleased(pact.id, tenure, amount, true, pact.link());
    }

    /// @dev `tenures` holds `tenure`, and keeps its rising order.
    function _remove(uint16[] storage tenures, uint16 tenure) private {
        for (uint256 i; i + 1 < tenures.length; ++i) {
            if (tenures[i] >= tenure) tenures[i] = tenures[i + 1];
        }
        tenures.pop();
    }
}
