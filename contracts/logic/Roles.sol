// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State, Version} from "../State.sol";
import {Consent, PROMISOR, Pledge, Swap, Terms} from "../Types.sol";
import {IRoles} from "../interfaces/IRoles.sol";
import {Chain} from "../lib/Chain.sol";
import {Hashes} from "../lib/Hashes.sol";
import {Pacts} from "../lib/Pacts.sol";
import {Shares} from "../lib/Shares.sol";
import {Signatures} from "../lib/Signatures.sol";
import {Tenures} from "../lib/Tenures.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice The swaps and exits of IRoles.
library Roles {
    using Pacts for Pact;
    using Pacts for State;
    using Signatures for Consent[];
    using Signatures for State;
    using Tenures for State;

    function nominate(State storage s, Swap calldata change, address caller) external {
        Pact storage pact = s.findActive(change.pact);
        pact.needPromisor(caller);
        _checkSwap(pact, change);
        bytes32 nomination = Hashes.ofNomination(change);
        if (pact.nominatedAt[nomination] != 0) revert IRoles.AlreadyNominated(pact.nominatedAt[nomination]);

        pact.nominatedAt[nomination] = Chain.time();
        uint40 noticeEnd = Chain.time() + pact.terms().term.notice;
        emit IRoles.SwapNominated(pact.id, change.leaver, change.arrival, noticeEnd, pact.link());
    }

    function swap(State storage s, Swap calldata change, Consent[] calldata consents, bytes32 domain) external {
        Pact storage pact = s.findActive(change.pact);
        _checkSwap(pact, change);
        s.spend(consents, domain, Hashes.swapConsentType(), Hashes.ofSwap(change));
        consents.need(pact.terms().promisor.owner);
        consents.need(change.arrival.owner);
        if (pact.terms().roles[change.role].acknowledgeSwap) consents.need(pact.terms().counterparty.owner);
        if (_leaverHasSay(pact, change)) consents.need(s.bonds[pact.pledges[change.leaver].bond].owner);

        _handOver(s, pact, change);
    }

    function leaveRole(State storage s, bytes32 id, uint16 tenure, bool withNotice, address caller) external {
        Pact storage pact = s.findActive(id);
        Pledge storage pledge = pact.pledgeOf(tenure);
        if (tenure == PROMISOR || caller != s.bonds[pledge.bond].owner) revert IRoles.NotTheAgent(caller, tenure);
        uint40 end = Chain.time();
        if (withNotice) end += pact.terms().term.notice;
        if (pledge.end <= end) revert IRoles.TenureEndsSooner(tenure, pledge.end);

        pledge.end = end;
        if (!withNotice) _penalise(pact, tenure);
        emit IRoles.AgentLeaving(id, tenure, end, pledge.breached, pledge.penalty, pact.link());
    }

    function recordRescission(State storage s, bytes32 id, uint16 tenure, uint32 minWindow) external {
        Pact storage pact = s.find(id);
        Pledge storage pledge = pact.pledgeOf(tenure);
        if (!s.isRescinded(pact, tenure, minWindow)) revert IRoles.NotRescinded(tenure);

        // Not backdated: the agent stays liable for what it did until now.
        if (Chain.time() < pledge.end) pledge.end = Chain.time();
        _penalise(pact, tenure);
        emit IRoles.AgentLeaving(id, tenure, pledge.end, true, pledge.penalty, pact.link());
    }

    /// @dev A swap names the version and the tenure that it replaces, so it cannot be carried out twice.
    function _checkSwap(Pact storage pact, Swap calldata change) private view {
        Terms storage terms = pact.terms();
        if (change.version != pact.version) revert IRoles.SwapMismatch("version");
        if (change.document != terms.document) revert IRoles.SwapMismatch("document");
        if (change.role >= terms.roles.length) revert IRoles.SwapMismatch("role");
        if (change.leaver != pact.versions[pact.version].holders[change.role]) revert IRoles.SwapMismatch("leaver");
        if (change.pledge != terms.roles[change.role].pledge) revert IRoles.SwapMismatch("pledge");
        if (change.overlap > terms.term.overlap) revert IRoles.OverlapTooLong(change.overlap, terms.term.overlap);
    }

    function _leaverHasSay(Pact storage pact, Swap calldata change) private view returns (bool) {
        if (pact.pledges[change.leaver].end <= Chain.time()) return false;
        uint40 nominatedAt = pact.nominatedAt[Hashes.ofNomination(change)];
        return nominatedAt == 0 || Chain.time() < nominatedAt + pact.terms().term.notice;
    }

    function _handOver(State storage s, Pact storage pact, Swap calldata change) private {
        Pledge storage leaver = pact.pledges[change.leaver];
        uint40 departure = Chain.time() + change.overlap;
        if (departure < leaver.end) leaver.end = departure;

        uint16 arrival = s.begin(pact, change.arrival);
        pact.pledges[arrival].role = leaver.role;
        pact.versions[pact.version].holders[change.role] = arrival;
        s.qualify(pact, arrival, change.arrival, change.agentPact);
        s.sign(pact, arrival, change.pledge);
        emit IRoles.Swapped(pact.id, change.leaver, leaver.end, arrival, change.handoff, pact.link());
    }

    /// @dev An agent that has left is not bound by an amendment that the others have signed since.
    function _penalise(Pact storage pact, uint16 tenure) private {
        Pledge storage pledge = pact.pledges[tenure];
        Version storage signed = pact.versions[pledge.lastVersion];
        pledge.breached = true;
        pledge.penalty = SafeCast.toUint80(Shares.bpsDown(signed.stakes[tenure].amount, signed.terms.exitPenaltyBps));
    }
}
