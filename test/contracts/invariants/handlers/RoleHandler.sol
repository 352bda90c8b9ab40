// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Swap} from "../../../../contracts/Types.sol";
import {MIN_WINDOW} from "../../support/Defaults.sol";
import {GhostPact, GhostTenure, GhostVersion} from "../ghost/Records.sol";
import {PactHandler} from "./PactHandler.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice Swaps, exits and rescission.
abstract contract RoleHandler is PactHandler {
    Swap private nominated;
    uint256 private nominatedAt;

    function _swap() internal {
        if (nominatedAt != 0) {
            uint256 noticeEnd = nominatedAt + _latest(pacts[nominated.pact]).terms.term.notice;
            nominatedAt = 0;
            _approach(noticeEnd);
            return _handOver(nominated, false, _now() >= noticeEnd);
        }
        GhostPact storage p = _somePact(true);
        if (p.tenures.length == 1) return;
        Swap memory change = _propose(p);
        if (_chance(70)) return _handOver(change, _chance(80), false);

        address caller = _mostly(_ownerOf(p, 0));
        bool lawful = _isActive(p) && caller == _ownerOf(p, 0);
        if (!_expect(lawful, "nominate", caller, abi.encodeCall(escrow.nominate, (change)))) return;
        nominated = change;
        nominatedAt = _now();
    }

    function _leaveRole() internal {
        GhostPact storage p = _somePact(true);
        uint16 tenure = uint16(_below(p.tenures.length));
        address caller = _mostly(_ownerOf(p, tenure));
        bool withNotice = _chance(50);
        uint256 end = _now() + (withNotice ? _lastSigned(p, tenure).terms.term.notice : 0);
        bool lawful = _isActive(p) && tenure != 0 && caller == _ownerOf(p, tenure) && end < p.tenures[tenure].end;
        bytes memory data = abi.encodeCall(escrow.leaveRole, (p.id, tenure, withNotice));
        if (!_expect(lawful, withNotice ? "leaveRole: with notice" : "leaveRole: at once", caller, data)) return;
        if (withNotice) p.tenures[tenure].end = end;
        else _breached(p, tenure);
    }

    /// @dev An agent may first give notice on its own pact. Then someone tries to record each tenure as a breach.
    function _rescind() internal {
        GhostPact storage p = _somePact(true);
        GhostTenure storage agent = p.tenures[_below(p.tenures.length)];
        if (agent.agentPact != 0 && _chance(40)) {
            _giveNotice(pacts[agent.agentPact], bonds[agent.bond].owner);
            _approach(pacts[agent.agentPact].end);
        }
        for (uint16 i; i < p.tenures.length; ++i) {
            bytes memory data = abi.encodeCall(escrow.recordRescission, (p.id, i));
            if (_expect(_hasRescinded(p, p.tenures[i]), "recordRescission", _anyone(), data)) _breached(p, i);
        }
    }

    function _propose(GhostPact storage p) private returns (Swap memory change) {
        GhostVersion storage version = _latest(p);
        bytes32 arrival = _someAgent();
        (change.pact, change.document, change.version) = (p.id, version.terms.document, version.terms.version);
        change.role = uint8(_below(version.holders.length));
        (change.leaver, change.pledge) = (version.holders[change.role], version.terms.roles[change.role].pledge);
        (change.arrival, change.agentPact) = (_ref(arrival), ownPact[arrival]);
        (change.overlap, change.handoff) = (uint32(_amount(version.terms.term.overlap)), _unique());
    }

    function _handOver(Swap memory change, bool askLeaver, bool noticeServed) private {
        GhostPact storage p = pacts[change.pact];
        address leaver = _ownerOf(p, change.leaver);
        address[] memory signers = new address[](askLeaver ? 4 : 3);
        (signers[0], signers[1], signers[2]) = (_ownerOf(p, 0), bonds[p.counterparty].owner, change.arrival.owner);
        if (askLeaver) signers[3] = leaver;
        Consent[] memory consents = world.swapConsentsBy(change, signers);

        bool overruled = !askLeaver && leaver != change.arrival.owner && p.tenures[change.leaver].end > _now();
        bool lawful = _isActive(p) && change.version == p.versions.length && (!overruled || noticeServed);
        bytes memory data = abi.encodeCall(escrow.swap, (change, consents));
        if (_permit(lawful, overruled ? "swap: after notice" : "swap", _anyone(), data)) _swapped(p, change);
    }

    function _hasRescinded(GhostPact storage p, GhostTenure storage agent) private view returns (bool) {
        GhostPact storage own = pacts[agent.agentPact];
        if (!own.rescinded || agent.released || agent.breached || _now() < p.coverStart) return false;
        return own.end <= _now() && own.end + MIN_WINDOW < Math.min(agent.end, p.end);
    }
}
