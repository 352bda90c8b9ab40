// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {PROMISOR, Pledge, Terms} from "../Types.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "./Chain.sol";

/// @notice Finds a pact, and tells where it stands.
library Pacts {
    function find(State storage s, bytes32 id) internal view returns (Pact storage pact) {
        pact = s.pacts[id];
        if (pact.version == 0) revert IPacts.UnknownPact(id);
    }

    function findActive(State storage s, bytes32 id) internal view returns (Pact storage pact) {
        pact = find(s, id);
        needStatus(pact, IPacts.Status.Active);
    }

    function status(Pact storage pact) internal view returns (IPacts.Status) {
        if (pact.cancelled) return IPacts.Status.Cancelled;
        if (Chain.time() < pact.coverStart) return IPacts.Status.CoolingOff;
        return Chain.time() < pact.end ? IPacts.Status.Active : IPacts.Status.Ended;
    }

    function needStatus(Pact storage pact, IPacts.Status needed) internal view {
        IPacts.Status current = status(pact);
        if (current != needed) revert IPacts.WrongStatus(current, needed);
    }

    function needPromisor(Pact storage pact, address caller) internal view {
        address promisor = terms(pact).promisor.owner;
        if (caller != promisor) revert IPacts.NotThePromisor(caller, promisor);
    }

    function needCounterparty(Pact storage pact, address caller) internal view {
        address counterparty = terms(pact).counterparty.owner;
        if (caller != counterparty) revert IPacts.NotTheCounterparty(caller, counterparty);
    }

    /// @dev The latest version's. Its mode and principals are those of every version.
    function terms(Pact storage pact) internal view returns (Terms storage) {
        return pact.versions[pact.version].terms;
    }

    function promisorBond(Pact storage pact) internal view returns (bytes32) {
        return pact.pledges[PROMISOR].bond;
    }

    function pledgeOf(Pact storage pact, uint16 tenure) internal view returns (Pledge storage) {
        if (tenure >= pact.tenures) revert IPacts.UnknownTenure(tenure);
        return pact.pledges[tenure];
    }

    /// @dev `time` is not before the start of cover, which is the first version's start.
    function versionAt(Pact storage pact, uint40 time) internal view returns (uint8 version) {
        version = pact.version;
        while (version > 1 && pact.versions[version].start > time) --version;
    }

    /// @dev Adds this block to the pact's chain of events. Call it once for each event.
    function link(Pact storage pact) internal returns (uint40 previous) {
        previous = pact.lastEvent;
        pact.lastEvent = Chain.height();
    }
}
