// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {
    BPS,
    CONSUMER_BPS,
    CaseKind,
    Clock,
    PRODUCER_BPS,
    Panel,
    Phase,
    Rule,
    Ruling,
    Vote
} from "../../../../contracts/Types.sol";
import {also, rejected, upheld} from "../../support/Defaults.sol";
import {Hearing} from "../../support/Signer.sol";
import {GhostCase} from "../ghost/Records.sol";
import {Actor} from "./Actor.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice Seats that rule at random, and a relayer that sometimes cheats.
abstract contract JuryHandler is Actor {
    function _rule(GhostCase storage c) internal {
        (Ruling memory ruling, bool fits) = _someRuling(c);
        bool honest = _chance(85);
        bytes memory data = abi.encodeCall(escrow.rule, (c.pact, c.id, ruling, _votes(c, ruling, honest)));
        if (_expect(fits && honest && _clock(c).phase == Phase.Vote, "rule", _anyone(), data)) _ruled(c, ruling);
    }

    function _someRuling(GhostCase storage c) private returns (Ruling memory ruling, bool fits) {
        if (_chance(30)) return (rejected(), true);
        (ruling, fits) = (upheld(), true);
        if (c.kind == CaseKind.Claim) return (ruling, fits);

        uint256 total;
        for (uint16 tenure; tenure < pacts[c.pact].tenures.length; ++tenure) {
            if (!_chance(_isLiable(c, tenure) ? 70 : 4)) continue;
            uint16 bps = _nextWeight(_ruleOf(c), ruling, total);
            if (bps == 0) break;
            ruling = also(ruling, tenure, bps);
            total += bps;
            fits = fits && _isLiable(c, tenure);
        }
        fits = fits && total != 0 && total <= BPS;
    }

    /// @dev Follows the rule, but may take the total past the whole.
    function _nextWeight(Rule rule, Ruling memory ruling, uint256 total) private returns (uint16) {
        if (rule == Rule.Interface) {
            if (total != 0) return SafeCast.toUint16(BPS - total);
            return _chance(50) ? PRODUCER_BPS : CONSUMER_BPS;
        }
        if (rule == Rule.Capability) return total == 0 ? 1 + uint16(_amount(BPS / 2 - 1)) : ruling.faults[0].bps;
        if (total > BPS) return 0;
        return uint16(_chance(90) ? _amount(BPS - total) : BPS - total + 1);
    }

    /// @dev Dishonest votes are too few, repeated, another panel's, or signed for something else.
    function _votes(GhostCase storage c, Ruling memory ruling, bool honest) private returns (Vote[] memory votes) {
        uint256 cheat = honest ? 0 : 1 + _below(6);
        Clock memory clock = _clock(c);
        Hearing memory hearing = Hearing(c.id, c.kind, uint40(c.incidentTime), clock.round, clock.roundStart);
        Panel memory panel = (clock.round == 1) != (cheat == 1) ? _termsOf(c).panel : _termsOf(c).secondPanel;
        if (cheat == 2) --hearing.roundStart;
        if (cheat == 3) hearing.kind = c.kind == CaseKind.Claim ? CaseKind.Clawback : CaseKind.Claim;
        if (cheat == 4) ruling = also(ruling, 1, 1);
        if (cheat == 5) --panel.threshold;
        votes = world.votesBy(hearing, ruling, panel.seats, panel.threshold);
        if (cheat != 6) return votes;

        Vote memory only = votes[0];
        votes = new Vote[](2);
        (votes[0], votes[1]) = (only, only);
    }
}
