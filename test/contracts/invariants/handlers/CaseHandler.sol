// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Clock, Mode, OPEN_ENDED, Phase, Terms} from "../../../../contracts/Types.sol";
import {vm} from "../../support/Vm.sol";
import {GhostCase, GhostPact} from "../ghost/Records.sol";
import {JuryHandler} from "./JuryHandler.sol";

/// @notice Claims and clawbacks, from filing to closing.
abstract contract CaseHandler is JuryHandler {
    uint256 private constant CROWDED = 5; // cases open at once

    GhostCase private none;
    mapping(bytes32 caseId => bool) private filed;
    mapping(bytes32 caseId => uint256) internal seenPayouts;

    struct Claim {
        bytes32 incident;
        uint40 time;
        uint8 predicate;
    }

    function _file() internal {
        (, uint256 open) = _someCase();
        if (open >= CROWDED) return;
        GhostPact storage p = _somePact(_chance(80));
        Claim memory claim = _someClaim(p);
        uint256 version = _versionAt(p, claim.time);
        Terms storage t = p.versions[version].terms;
        bytes32 id = keccak256(abi.encode(p.id, t.predicates[claim.predicate].id, claim.incident));
        address caller = _mostly(t.counterparty.owner);

        bool lawful = claim.time >= p.coverStart && claim.time < p.end && claim.time < _now();
        lawful = lawful && _now() < claim.time + t.term.claimWindow && !filed[id] && caller == t.counterparty.owner;
        lawful = lawful && bonds[p.counterparty].free >= t.procedure.claimDeposit;
        if (!_expect(lawful, "file", caller, _filing(p, claim))) return;

        filed[id] = true;
        GhostCase storage c = p.cases.push();
        (c.pact, c.id, c.version, c.filedAt) = (p.id, id, version, _now());
        (c.incident, c.incidentTime, c.predicate) = (claim.incident, claim.time, claim.predicate);
        _started(c);
    }

    /// @dev Takes the step that an open case's phase calls for, at times just as the phase ends.
    function _pursue() internal {
        (GhostCase storage c, uint256 open) = _someCase();
        if (open == 0) return _file();
        if (_chance(7)) return _giveIn(c);
        if (_chance(c.reopened || c.lapsed ? 35 : c.kind == CaseKind.Claim ? 4 : 12)) _neglect(c);

        Clock memory clock = _clock(c);
        _noteClock(c, clock);
        if (_chance(clock.phase == Phase.Answer ? 85 : clock.phase == Phase.Vote ? 12 : 35)) _approach(clock.deadline);
        Phase phase = _chance(80) ? _clock(c).phase : _chance(70) ? clock.phase : Phase(_below(5));
        if (phase == Phase.Answer) _answer(c);
        else if (phase == Phase.Vote) _rule(c);
        else if (phase == Phase.Appeal) _appeal(c);
        else if (phase == Phase.Lapsed) _reopen(c);
        else _settle(c);
    }

    function _neglect(GhostCase storage c) private {
        for (Clock memory clock = _clock(c); clock.phase != Phase.Due; clock = _clock(c)) {
            vm.warp(clock.deadline);
        }
    }

    function _answer(GhostCase storage c) private {
        address caller = _anyone();
        bool lawful = _clock(c).phase == Phase.Answer && _isParty(pacts[c.pact], caller);
        _permit(lawful, "answer", caller, abi.encodeCall(escrow.answer, (c.pact, c.id, _unique())));
    }

    function _appeal(GhostCase storage c) private {
        bytes32 bond = _someBond();
        for (uint256 tries = _below(16); tries != 0 && !_mayAppeal(c, bond); --tries) {
            bond = _someBond();
        }
        bool lawful = _clock(c).phase == Phase.Appeal && _mayAppeal(c, bond);
        lawful = lawful && bonds[bond].free >= _termsOf(c).procedure.appealDeposit;
        bytes memory data = abi.encodeCall(escrow.appeal, (c.pact, c.id, bonds[bond].name));
        if (_expect(lawful, "appeal", bonds[bond].owner, data)) _appealed(c, bond);
    }

    function _reopen(GhostCase storage c) private {
        Terms storage t = _termsOf(c);
        bool isClaim = c.kind == CaseKind.Claim;
        address claimant = isClaim ? t.counterparty.owner : t.promisor.owner;
        address caller = _mostly(claimant);
        bool lawful = _clock(c).phase == Phase.Lapsed && caller == claimant;
        lawful = lawful && (!isClaim || bonds[pacts[c.pact].counterparty].free >= t.procedure.claimDeposit);
        if (!_expect(lawful, "reopen", caller, abi.encodeCall(escrow.reopen, (c.pact, c.id)))) return;
        c.reopened = true;
        _started(c);
    }

    function _settle(GhostCase storage c) private {
        uint256[] memory before = _seenPledges(c);
        bytes memory data = abi.encodeCall(escrow.settle, (c.pact, c.id));
        if (!_expect(_clock(c).phase == Phase.Due, "settle", _anyone(), data)) return;
        _measureLosses(c, before);
        _settled(c);
    }

    function _giveIn(GhostCase storage c) private {
        GhostPact storage p = pacts[c.pact];
        bytes32 loser = _chance(75) ? p.tenures[0].bond : _chance(70) ? p.counterparty : _someBond();
        bool byPromisor = loser == p.tenures[0].bond;
        bool waives = (c.kind == CaseKind.Clawback) == _chance(90);
        bool lawful = waives
            ? c.kind == CaseKind.Clawback && byPromisor
            : c.kind == CaseKind.Claim && (byPromisor ? _termsOf(c).mode != Mode.Pooled : loser == p.counterparty);

        uint256[] memory before = _seenPledges(c);
        bytes memory data = abi.encodeCall(waives ? escrow.waive : escrow.concede, (c.pact, c.id));
        if (!_expect(lawful, waives ? "waive" : "concede", bonds[loser].owner, data)) return;
        _measureLosses(c, before);
        _conceded(c, loser);
    }

    function _measureLosses(GhostCase storage c, uint256[] memory before) private {
        uint256[] memory left = _seenPledges(c);
        uint256 lost;
        for (uint256 i; i < left.length; ++i) {
            pacts[c.pact].versions[c.version].stakes[i].seenLost += before[i] - left[i];
            lost += before[i] - left[i];
        }
        if (c.kind == CaseKind.Clawback) {
            c.seenClawedBack += lost;
        } else if (lost != 0) {
            c.seenPaid += lost;
            ++seenPayouts[c.id];
        }
    }

    function _seenPledges(GhostCase storage c) private view returns (uint256[] memory amounts) {
        amounts = new uint256[](pacts[c.pact].tenures.length);
        for (uint16 i; i < amounts.length; ++i) {
            amounts[i] = escrow.getPledge(c.pact, i).pledge.amount;
        }
    }

    /// @dev The incident is recent or lies on a boundary, and may have been filed before.
    function _someClaim(GhostPact storage p) private returns (Claim memory claim) {
        uint256 tenure = _below(p.tenures.length);
        uint256 version = _below(p.versions.length);
        uint256[6] memory edges = [
            _now(),
            p.end,
            p.versions[version].start,
            _now() - p.versions[version].terms.term.claimWindow,
            p.tenures[tenure].start - p.versions[version].terms.term.maxRun,
            p.tenures[tenure].end == OPEN_ENDED ? _now() : p.tenures[tenure].end
        ];
        claim.time = uint40(_chance(50) ? _now() - 1 - _below(1 days) : edges[_below(6)] + _below(3) - 1);
        (claim.incident, claim.predicate) = (_unique(), uint8(_below(5)));
        if (p.cases.length == 0 || _chance(70)) return claim;
        GhostCase storage earlier = p.cases[_below(p.cases.length)];
        (claim.incident, claim.predicate) = (earlier.incident, uint8(earlier.predicate));
    }

    function _filing(GhostPact storage p, Claim memory claim) private view returns (bytes memory) {
        return abi.encodeCall(escrow.file, (p.id, claim.predicate, claim.incident, claim.time));
    }

    /// @dev `c` is `none` if no case is open.
    function _someCase() private returns (GhostCase storage c, uint256 open) {
        c = none;
        for (uint256 i; i < pactIds.length; ++i) {
            GhostCase[] storage cases = pacts[pactIds[i]].cases;
            for (uint256 j; j < cases.length; ++j) {
                if (cases[j].open && _below(++open) == 0) c = cases[j];
            }
        }
    }

    function _noteClock(GhostCase storage c, Clock memory clock) private {
        string[5] memory phases = ["answer ", "vote ", "appeal ", "due ", "reopening "];
        _note(c, string.concat(phases[uint8(clock.phase)], vm.toString(clock.round)));
    }
}
