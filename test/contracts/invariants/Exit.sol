// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Procedure} from "../../../contracts/Types.sol";
import {ICases} from "../../../contracts/interfaces/ICases.sol";
import {pledgedBy} from "../support/Defaults.sol";
import {vm} from "../support/Vm.sol";
import {GhostBond, GhostPact} from "./ghost/Records.sol";
import {Handler} from "./handlers/Handler.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice One party takes everything out, while every other party and every seat does nothing.
abstract contract Exit is Handler {
    address private constant RECIPIENT = address(0xfee1);

    /// @dev It leaves every pact and settles after the longest case. It settles the clawbacks that this opens after
    /// the longest case again, or when its last tail ends if that is later, and then releases and withdraws.
    function _exitAlone(address party) internal {
        uint256 longestCase;
        uint256 lastTail = _now();
        for (uint256 i; i < pactIds.length; ++i) {
            GhostPact storage p = pacts[pactIds[i]];
            if (!_concerns(p, party)) continue;
            lastTail = Math.max(lastTail, _leave(p, party));
            longestCase = Math.max(longestCase, _longestCase(p));
        }
        vm.warp(_now() + longestCase);
        _settleAll(party);
        vm.warp(Math.max(_now() + longestCase, lastTail));
        _settleAll(party);
        _releaseOwn(party);

        // The one thing that it needs from anyone else is a token that works when it withdraws.
        _restoreToken();
        for (uint256 i; i < bondIds.length; ++i) {
            if (bonds[bondIds[i]].owner == party) _empty(bondIds[i]);
        }
    }

    /// @return tail When the party's last claim window closes.
    function _leave(GhostPact storage p, address party) private returns (uint256 tail) {
        if (_isCoolingOff(p)) {
            _must(party, abi.encodeCall(escrow.cancel, (p.id)), "cancel");
            return 0;
        }
        for (uint16 tenure; tenure < p.tenures.length; ++tenure) {
            if (_ownerOf(p, tenure) != party) continue;
            uint256 end = _now() + _lastSigned(p, tenure).terms.term.notice;
            if (end < Math.min(p.end, p.tenures[tenure].end)) {
                if (tenure == 0) _must(party, abi.encodeCall(escrow.giveNotice, (p.id)), "giveNotice");
                else _must(party, abi.encodeCall(escrow.leaveRole, (p.id, tenure, true)), "leaveRole");
            }
            for (uint256 v; v < p.versions.length; ++v) {
                if (!p.versions[v].stakes[tenure].signed) continue;
                tail = Math.max(tail, Math.min(_tailEnd(p, v, tenure), end + p.versions[v].terms.term.claimWindow));
            }
        }
    }

    function _longestCase(GhostPact storage p) private view returns (uint256 longest) {
        for (uint256 i; i < p.cases.length; ++i) {
            if (!p.cases[i].open) continue;
            Procedure storage w = _termsOf(p.cases[i]).procedure;
            longest = Math.max(longest, w.answer + w.vote + w.appeal + w.secondAnswer + w.secondVote + w.reopen);
        }
    }

    function _settleAll(address party) private {
        for (uint256 i; i < pactIds.length; ++i) {
            if (!_concerns(pacts[pactIds[i]], party) || _longestCase(pacts[pactIds[i]]) == 0) continue;
            ICases.CaseView[] memory cases = escrow.openCases(pactIds[i]);
            for (uint256 j; j < cases.length; ++j) {
                _must(party, abi.encodeCall(escrow.settle, (pactIds[i], cases[j].filing.id)), "settle");
            }
        }
    }

    function _releaseOwn(address party) private {
        for (uint256 i; i < pactIds.length; ++i) {
            GhostPact storage p = pacts[pactIds[i]];
            if (!_concerns(p, party)) continue;
            vm.assertEq(escrow.openCases(p.id).length, 0, "invariant 6: a case still holds deposits");
            uint16[] memory unreleased = escrow.getPact(p.id).unreleased;
            for (uint256 j; j < unreleased.length; ++j) {
                if (_ownerOf(p, unreleased[j]) != party) continue;
                _must(party, abi.encodeCall(escrow.release, (p.id, unreleased[j])), "release");
            }
        }
    }

    function _empty(bytes32 id) private {
        GhostBond storage bond = bonds[id];
        uint96 free = escrow.getBond(id).free;
        uint256 before = usdc.balanceOf(RECIPIENT);
        if (free != 0) _must(bond.owner, abi.encodeCall(escrow.withdraw, (bond.name, RECIPIENT, free)), "withdraw");
        vm.assertEq(usdc.balanceOf(RECIPIENT) - before, free, "invariant 6: tokens received");
        vm.assertEq(escrow.getBond(id).free + pledgedBy(escrow, id), 0, "invariant 6: money left behind");
    }

    function _concerns(GhostPact storage p, address party) private view returns (bool) {
        return (p.unreleased != 0 || _longestCase(p) != 0) && _isParty(p, party);
    }

    function _must(address party, bytes memory data, string memory what) private {
        vm.prank(party);
        (bool done,) = address(escrow).call(data);
        require(done, string.concat("invariant 6: refused ", what));
    }
}
