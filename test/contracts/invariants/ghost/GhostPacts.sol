// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BPS, BondRef, Mode, OPEN_ENDED, Role, Swap, Terms} from "../../../../contracts/Types.sol";
import {GhostRules} from "./GhostRules.sol";
import {GhostPact, GhostStake, GhostTenure, GhostVersion} from "./Records.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice What each operation on a pact does to the ghost ledger.
abstract contract GhostPacts is GhostRules {
    function _idOf(BondRef memory ref) internal pure returns (bytes32) {
        return keccak256(abi.encode(ref.owner, ref.name));
    }

    function _opened(bytes32 id, Terms memory t) internal {
        pactIds.push(id);
        GhostPact storage p = pacts[id];
        p.id = id;
        p.counterparty = _idOf(t.counterparty);
        p.coverStart = _now() + t.term.coolingOff;
        _begin(p, t.promisor, 0);
        _adopt(p, t, p.coverStart);
    }

    function _amended(GhostPact storage p, Terms memory t) internal {
        _adopt(p, t, _now());
        for (uint256 i = 1; i < p.tenures.length; ++i) {
            if (p.tenures[i].end <= _now() || _latest(p).stakes[i].signed) continue;
            p.tenures[i].end = _now();
            ++tally["amend: drops an agent"];
        }
    }

    function _ended(GhostPact storage p, uint256 end, address by) internal {
        (p.end, p.endedEarly, p.rescinded) = (end, true, by == _ownerOf(p, 0));
    }

    function _cancelled(GhostPact storage p, address by) internal {
        _ended(p, _now(), by);
        for (uint256 i; i < p.tenures.length; ++i) {
            _released(p, i);
        }
    }

    function _toppedUp(GhostPact storage p, uint256 amount) internal {
        GhostStake storage stake = _latest(p).stakes[0];
        stake.allowance = Math.min(stake.amount, stake.allowance + amount);
        stake.toppedUp += amount;
        _setPledge(p.tenures[0], p.tenures[0].amount + amount);
    }

    function _swapped(GhostPact storage p, Swap memory change) internal {
        GhostTenure storage leaver = p.tenures[change.leaver];
        leaver.end = Math.min(leaver.end, _now() + change.overlap);
        uint16 arrival = _begin(p, change.arrival, leaver.role);
        p.tenures[arrival].agentPact = change.agentPact;
        _latest(p).holders[change.role] = arrival;
        _sign(p, arrival, change.pledge);
    }

    function _breached(GhostPact storage p, uint256 tenure) internal {
        GhostTenure storage agent = p.tenures[tenure];
        GhostVersion storage version = _lastSigned(p, tenure);
        agent.end = Math.min(agent.end, _now());
        agent.breached = true;
        agent.penalty = version.stakes[tenure].amount * version.terms.exitPenaltyBps / BPS;
    }

    function _isReleasable(GhostPact storage p, uint256 tenure) internal view returns (bool) {
        GhostTenure storage pledge = p.tenures[tenure];
        (bool reached, uint256 amount) = _reach(p, tenure);
        return !pledge.released && (!reached || pledge.amount > Math.max(amount, pledge.penalty));
    }

    function _released(GhostPact storage p, uint256 tenure) internal {
        if (!_isReleasable(p, tenure)) return;
        GhostTenure storage pledge = p.tenures[tenure];
        (bool reached, uint256 amount) = _reach(p, tenure);
        if (reached) {
            ++tally["release: a decrease"];
            return _setPledge(pledge, Math.max(amount, pledge.penalty));
        }
        if (pledge.penalty != 0) ++tally["release: with a penalty"];
        _forfeit(pledge, Math.min(pledge.penalty, pledge.amount), p.tenures[0].bond);
        _setPledge(pledge, 0);
        pledge.released = true;
        --p.unreleased;
    }

    /// @dev The only way in which a pledge loses money. A case that closes upheld calls it, and so does an exit.
    function _forfeit(GhostTenure storage pledge, uint256 amount, bytes32 to) internal {
        pledge.amount -= amount;
        bonds[pledge.bond].pledged -= amount;
        bonds[to].free += amount;
    }

    function _adopt(GhostPact storage p, Terms memory t, uint256 start) private {
        GhostVersion storage version = p.versions.push();
        version.start = start;
        _store(version.terms, t);
        p.end = p.coverStart + t.term.length;

        uint256 promised = t.bond;
        for (uint256 i; i < t.roles.length; ++i) {
            uint16 tenure = _tenureFor(p, t.roles[i]);
            version.holders.push(tenure);
            p.tenures[tenure].agentPact = t.roles[i].agentPact;
            _sign(p, tenure, t.roles[i].pledge);
            if (t.mode == Mode.Pooled) promised -= t.roles[i].pledge;
        }
        _sign(p, 0, promised);
    }

    function _tenureFor(GhostPact storage p, Role memory role) private returns (uint16) {
        bytes32 name = keccak256(bytes(role.name));
        for (uint16 i = 1; i < p.tenures.length; ++i) {
            GhostTenure storage agent = p.tenures[i];
            if (agent.end == OPEN_ENDED && agent.role == name && agent.bond == _idOf(role.agent)) return i;
        }
        if (p.versions.length > 1) ++tally["amend: adds an agent"];
        return _begin(p, role.agent, name);
    }

    function _begin(GhostPact storage p, BondRef memory bond, bytes32 role) private returns (uint16) {
        GhostTenure storage tenure = p.tenures.push();
        (tenure.bond, tenure.role, tenure.start, tenure.end) = (_idOf(bond), role, _now(), OPEN_ENDED);
        ++p.unreleased;
        return uint16(p.tenures.length - 1);
    }

    function _sign(GhostPact storage p, uint256 tenure, uint256 amount) private {
        GhostStake storage stake = _latest(p).stakes[tenure];
        (stake.signed, stake.amount, stake.allowance) = (true, amount, amount);
        uint256 pledged = p.tenures[tenure].amount;
        if (pledged != 0 && pledged != amount) ++tally[pledged < amount ? "amend: raises" : "amend: lowers"];
        _setPledge(p.tenures[tenure], Math.max(pledged, amount));
    }

    function _setPledge(GhostTenure storage pledge, uint256 amount) private {
        bonds[pledge.bond].free = bonds[pledge.bond].free + pledge.amount - amount;
        bonds[pledge.bond].pledged = bonds[pledge.bond].pledged + amount - pledge.amount;
        pledge.amount = amount;
    }

    /// @dev Solidity cannot copy an array of structs from memory to storage.
    function _store(Terms storage to, Terms memory t) private {
        (to.document, to.version, to.mode, to.bond) = (t.document, t.version, t.mode, t.bond);
        (to.clawback, to.jointWork, to.exitPenaltyBps) = (t.clawback, t.jointWork, t.exitPenaltyBps);
        to.promisor = t.promisor;
        to.counterparty = t.counterparty;
        to.term = t.term;
        to.procedure = t.procedure;
        to.panel = t.panel;
        to.secondPanel = t.secondPanel;
        for (uint256 i; i < t.roles.length; ++i) {
            to.roles.push(t.roles[i]);
        }
        for (uint256 i; i < t.predicates.length; ++i) {
            to.predicates.push(t.predicates[i]);
        }
    }
}
