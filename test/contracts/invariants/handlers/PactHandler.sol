// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Terms} from "../../../../contracts/Types.sol";
import {pledgedBy} from "../../support/Defaults.sol";
import {GhostPact, GhostStake, GhostTenure} from "../ghost/Records.sol";
import {Drafter} from "./Drafter.sol";

/// @notice A pact's life, from its opening to the release of its pledges.
abstract contract PactHandler is Drafter {
    uint256 private constant BUSY = 3; // joint pacts running at once

    /// @dev Replaces an agent pact that has ended, or else opens a joint pact.
    function _openAnother() internal {
        uint256 running;
        for (uint256 i; i < pactIds.length; ++i) {
            if (pacts[pactIds[i]].tenures.length > 1 && pacts[pactIds[i]].end > _now()) ++running;
        }
        for (uint256 i = FIRST_AGENT_BOND; i < bondIds.length; ++i) {
            if (pacts[ownPact[bondIds[i]]].end <= _now()) _open(Mode.Agent, bondIds[i], false);
        }
        if (running < BUSY) _open(_chance(70) ? Mode.Operator : Mode.Pooled, bondIds[OPERATOR_BOND], _chance(25));
        if (_chance(15)) _cancel(pacts[pactIds[pactIds.length - 1]]);
    }

    function _open(Mode mode, bytes32 promisor, bool meddle) internal {
        Terms memory t = _draft(mode, promisor);
        Consent[] memory consents = world.consents(t);
        bool lawful = !meddle || _meddle(t, consents);
        string memory what = ["open: agent", "open: operator", "open: pooled"][uint8(mode)];
        if (!_permit(lawful, what, _anyone(), abi.encodeCall(escrow.open, (t, consents)))) return;
        bytes32 id = world.pactId(t);
        _opened(id, t);
        if (mode == Mode.Agent) ownPact[promisor] = id;
    }

    function _amend() internal {
        GhostPact storage p = _somePact(true);
        Terms memory t = _redraft(p);
        uint16[] storage holders = _latest(p).holders;
        address[] memory signers = new address[](2 + t.roles.length + holders.length);
        (signers[0], signers[1]) = (t.promisor.owner, t.counterparty.owner);
        for (uint256 i; i < t.roles.length; ++i) {
            signers[2 + i] = t.roles[i].agent.owner;
        }
        for (uint256 i; i < holders.length; ++i) {
            signers[2 + t.roles.length + i] = _ownerOf(p, holders[i]);
        }
        Consent[] memory consents = world.consentsBy(t, signers);
        bool lawful = (_chance(80) || _meddle(t, consents)) && _isActive(p) && !p.endedEarly;
        if (_permit(lawful, "amend", _anyone(), abi.encodeCall(escrow.amend, (t, consents)))) _amended(p, t);
    }

    function _topUp() internal {
        GhostPact storage p = _somePact(true);
        GhostStake storage stake = _latest(p).stakes[0];
        uint256 room = stake.amount - _left(p, p.versions.length - 1, 0);
        uint96 amount = _chance(85) ? _amount(room) : _amount(room + 1 + room / 2);
        address caller = _mostly(_ownerOf(p, 0));
        bool lawful = _isActive(p) && caller == _ownerOf(p, 0) && amount != 0 && amount <= room;
        lawful = lawful && amount <= bonds[p.tenures[0].bond].free;
        if (_expect(lawful, "topUp", caller, abi.encodeCall(escrow.topUp, (p.id, amount)))) _toppedUp(p, amount);
    }

    function _giveNotice(GhostPact storage p, address caller) internal {
        uint256 end = _now() + _latest(p).terms.term.notice;
        bool lawful = _isActive(p) && end < p.end;
        lawful = lawful && (caller == _ownerOf(p, 0) || caller == bonds[p.counterparty].owner);
        if (_expect(lawful, "giveNotice", caller, abi.encodeCall(escrow.giveNotice, (p.id)))) _ended(p, end, caller);
    }

    function _end() internal {
        GhostPact storage p = _somePact(true);
        address caller = _mostly(_chance(40) ? _ownerOf(p, 0) : bonds[p.counterparty].owner);
        if (_chance(60)) return _giveNotice(p, caller);
        bool lawful = _isActive(p) && caller == bonds[p.counterparty].owner;
        if (_expect(lawful, "endNow", caller, abi.encodeCall(escrow.endNow, (p.id)))) _ended(p, _now(), caller);
    }

    function _releaseAll() internal {
        GhostPact storage p = _somePact(false);
        uint256 someTenure = _below(p.tenures.length);
        if (_chance(30)) _approach(_tailEnd(p, _below(p.versions.length), someTenure));
        for (uint16 i; i < p.tenures.length; ++i) {
            if (!p.tenures[i].released || i == someTenure) _release(p, i);
        }
    }

    function _release(GhostPact storage p, uint16 tenure) private {
        GhostTenure storage pledge = p.tenures[tenure];
        uint256 worth = _seenWorth(pledge.bond);
        bytes memory data = abi.encodeCall(escrow.release, (p.id, tenure));
        if (!_expect(_isReleasable(p, tenure), "release", _anyone(), data)) return;
        pledge.seenPenalty += worth - _seenWorth(pledge.bond);
        _released(p, tenure);
    }

    function _cancel(GhostPact storage p) private {
        if (_chance(50)) _approach(p.coverStart);
        address caller = _anyone();
        bool lawful = _isCoolingOff(p) && _isParty(p, caller);
        if (_expect(lawful, "cancel", caller, abi.encodeCall(escrow.cancel, (p.id)))) _cancelled(p, caller);
    }

    /// @dev Has one signer approve by transaction, revoke its nonce or not sign, or alters the signed terms.
    /// @return sound Whether the consents still hold.
    function _meddle(Terms memory t, Consent[] memory consents) private returns (bool sound) {
        Consent memory one = consents[_below(consents.length)];
        uint256 how = _below(5);
        if (how == 0) {
            ++t.bond;
        } else if (how == 1) {
            _expect(true, "revokeNonce", one.signer, abi.encodeCall(escrow.revokeNonce, (one.nonce)));
        } else {
            one.signature = "";
            bytes memory data = abi.encodeCall(escrow.approve, (world.consentDigest(t, one)));
            return how > 2 && _expect(true, "approve", one.signer, data);
        }
    }

    function _seenWorth(bytes32 bond) private view returns (uint256) {
        return uint256(escrow.getBond(bond).free) + pledgedBy(escrow, bond);
    }
}
