// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Clock, Mode, Phase, Procedure, Rule, Terms} from "../../../../contracts/Types.sol";
import {GhostBond, GhostCase, GhostPact, GhostTenure, GhostVersion} from "./Records.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice The ghost ledger is a second, plain account of docs/protocol.md. It shares only the types with the escrow,
/// and never calls it. This part holds its state, and answers questions about it.
abstract contract GhostRules {
    bytes32[] internal bondIds;
    mapping(bytes32 id => GhostBond) internal bonds;
    bytes32[] internal pactIds;
    mapping(bytes32 id => GhostPact) internal pacts;
    uint256 internal depositsHeld;

    /// @dev How often each operation has succeeded, and each state has come about.
    mapping(string what => uint256) internal tally;

    function _now() internal view returns (uint256) {
        return block.timestamp;
    }

    function _isActive(GhostPact storage p) internal view returns (bool) {
        return p.coverStart <= _now() && _now() < p.end;
    }

    function _isCoolingOff(GhostPact storage p) internal view returns (bool) {
        return _now() < p.coverStart && !p.endedEarly;
    }

    function _latest(GhostPact storage p) internal view returns (GhostVersion storage) {
        return p.versions[p.versions.length - 1];
    }

    function _versionAt(GhostPact storage p, uint256 time) internal view returns (uint256 version) {
        while (version + 1 < p.versions.length && p.versions[version + 1].start <= time) ++version;
    }

    function _lastSigned(GhostPact storage p, uint256 tenure) internal view returns (GhostVersion storage) {
        uint256 last;
        for (uint256 v; v < p.versions.length; ++v) {
            if (p.versions[v].stakes[tenure].signed) last = v;
        }
        return p.versions[last];
    }

    function _ownerOf(GhostPact storage p, uint256 tenure) internal view returns (address) {
        return bonds[p.tenures[tenure].bond].owner;
    }

    function _isParty(GhostPact storage p, address who) internal view returns (bool) {
        for (uint256 i; i < p.tenures.length; ++i) {
            if (_ownerOf(p, i) == who) return true;
        }
        return bonds[p.counterparty].owner == who;
    }

    function _termsOf(GhostCase storage c) internal view returns (Terms storage) {
        return pacts[c.pact].versions[c.version].terms;
    }

    function _ruleOf(GhostCase storage c) internal view returns (Rule) {
        return _termsOf(c).predicates[c.predicate].rule;
    }

    /// @dev What a case under `version` could take from the tenure now.
    function _left(GhostPact storage p, uint256 version, uint256 tenure) internal view returns (uint256) {
        return Math.min(p.tenures[tenure].amount, p.versions[version].stakes[tenure].allowance);
    }

    function _isLiable(GhostCase storage c, uint256 tenure) internal view returns (bool) {
        if (tenure == 0) return c.kind == CaseKind.Claim;
        Terms storage t = _termsOf(c);
        if (_ruleOf(c) == Rule.Operator || (t.mode == Mode.Operator && !t.clawback)) return false;
        if (!pacts[c.pact].versions[c.version].stakes[tenure].signed) return false;
        GhostTenure storage agent = pacts[c.pact].tenures[tenure];
        if (agent.end <= c.incidentTime || agent.start >= c.filedAt) return false;
        if (t.mode == Mode.Pooled) return agent.start <= c.incidentTime;
        uint256 period = t.predicates[c.predicate].period;
        return agent.start < c.incidentTime + (period == 0 ? t.term.maxRun : period);
    }

    function _tailEnd(GhostPact storage p, uint256 version, uint256 tenure) internal view returns (uint256) {
        uint256 versionEnd = version + 1 < p.versions.length ? p.versions[version + 1].start : p.end;
        return Math.min(versionEnd, p.tenures[tenure].end) + p.versions[version].terms.term.claimWindow;
    }

    /// @dev Whether a case, filed or still to come, can reach the tenure, and how much of its pledge must stay.
    function _reach(GhostPact storage p, uint256 tenure) internal view returns (bool reached, uint256 amount) {
        if (p.end < p.coverStart) return (false, 0); // cancelled
        for (uint256 v; v < p.versions.length; ++v) {
            if (!p.versions[v].stakes[tenure].signed || _now() >= _tailEnd(p, v, tenure)) continue;
            (reached, amount) = (true, Math.max(amount, _left(p, v, tenure)));
        }
        for (uint256 i; i < p.cases.length; ++i) {
            if (!p.cases[i].open || !_isLiable(p.cases[i], tenure)) continue;
            (reached, amount) = (true, Math.max(amount, _left(p, p.cases[i].version, tenure)));
        }
    }

    function _clock(GhostCase storage c) internal view returns (Clock memory) {
        Procedure storage w = _termsOf(c).procedure;
        uint256 start = c.roundStart;
        if (c.ruledAt != 0) {
            uint256 due = c.round == 1 ? c.ruledAt + w.appeal : c.ruledAt;
            return _at(_now() < due ? Phase.Appeal : Phase.Due, c.round, start, due);
        }
        if (c.round == 1) {
            if (_now() < start + w.answer) return _at(Phase.Answer, 1, start, start + w.answer);
            if (_now() < start + w.answer + w.vote) return _at(Phase.Vote, 1, start, start + w.answer + w.vote);
            start += w.answer + w.vote;
        }
        uint256 end = start + w.secondAnswer + w.secondVote;
        if (_now() < start + w.secondAnswer) return _at(Phase.Answer, 2, start, start + w.secondAnswer);
        if (_now() < end) return _at(Phase.Vote, 2, start, end);
        if (c.lapsed && _now() < end + w.reopen) return _at(Phase.Lapsed, 2, start, end + w.reopen);
        return _at(Phase.Due, 2, start, end);
    }

    function _at(Phase phase, uint8 round, uint256 start, uint256 deadline) private pure returns (Clock memory) {
        return Clock({
            phase: phase, round: round, roundStart: SafeCast.toUint40(start), deadline: SafeCast.toUint40(deadline)
        });
    }
}
