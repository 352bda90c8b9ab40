// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {AppealState, BPS, CaseKind, Clock, Fault, Mode, Outcome, Rule, Ruling} from "../../../../contracts/Types.sol";
import {GhostPacts} from "./GhostPacts.sol";
import {GhostCase, GhostPact} from "./Records.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice What each operation on a case does to the ghost ledger.
abstract contract GhostCases is GhostPacts {
    function _started(GhostCase storage c) internal {
        (c.open, c.round, c.roundStart, c.ruledAt, c.lapsed) = (true, 1, _now(), 0, false);
        if (c.kind == CaseKind.Clawback) return;
        c.claimDeposit = _hold(pacts[c.pact].counterparty, _termsOf(c).procedure.claimDeposit);
    }

    function _ruled(GhostCase storage c, Ruling memory ruling) internal {
        if (c.appeal == AppealState.Pending) c.appeal = _isBetter(c, ruling) ? AppealState.Won : AppealState.Lost;
        Clock memory clock = _clock(c);
        (c.round, c.roundStart, c.ruledAt, c.outcome) = (clock.round, clock.roundStart, _now(), ruling.outcome);
        delete c.faults;
        for (uint256 i; i < ruling.faults.length; ++i) {
            c.faults.push(ruling.faults[i]);
        }
    }

    function _mayAppeal(GhostCase storage c, bytes32 bond) internal view returns (bool) {
        GhostPact storage p = pacts[c.pact];
        if (c.kind == CaseKind.Clawback) {
            return bond == p.tenures[0].bond ? _recovery(c, c.faults) < c.paid : _weight(p, c.faults, bond) != 0;
        }
        if (c.outcome == Outcome.Rejected) return bond == p.counterparty;
        for (uint256 i; i < p.tenures.length; ++i) {
            if (p.tenures[i].bond == bond && _bearsClaim(c, i)) return true;
        }
        return false;
    }

    function _appealed(GhostCase storage c, bytes32 bond) internal {
        (c.appeal, c.appellant, c.round, c.roundStart, c.ruledAt) = (AppealState.Pending, bond, 2, _now(), 0);
        c.appealDeposit = _hold(bond, _termsOf(c).procedure.appealDeposit);
    }

    function _settled(GhostCase storage c) internal {
        if (c.outcome != Outcome.None) return _close(c, c.outcome == Outcome.Upheld ? "upheld" : "rejected");
        if (c.reopened) return _close(c, "lapsed twice");
        if (_now() >= _clock(c).deadline + _termsOf(c).procedure.reopen) return _close(c, "lapsed");
        _payDeposits(c);
        c.lapsed = true;
    }

    function _conceded(GhostCase storage c, bytes32 loser) internal {
        bool claimant = c.kind == CaseKind.Clawback || loser == pacts[c.pact].counterparty;
        c.outcome = claimant ? Outcome.Rejected : Outcome.Upheld;
        if (c.appeal != AppealState.None) c.appeal = c.appellant == loser ? AppealState.Lost : AppealState.Won;
        _close(c, claimant ? "given up" : "conceded");
    }

    function _note(GhostCase storage c, string memory what) internal {
        ++tally[string.concat(c.kind == CaseKind.Claim ? "claim: " : "clawback: ", what)];
    }

    function _close(GhostCase storage c, string memory how) private {
        _note(c, how);
        _payDeposits(c);
        c.open = false;
        if (c.outcome != Outcome.Upheld) return;
        if (c.kind == CaseKind.Clawback) return _clawBack(c);

        _slash(c);
        if (c.paid == 0 || !_termsOf(c).clawback || _ruleOf(c) == Rule.Operator) return;
        (c.kind, c.outcome, c.appeal, c.reopened) = (CaseKind.Clawback, Outcome.None, AppealState.None, false);
        _started(c);
    }

    function _slash(GhostCase storage c) private {
        GhostPact storage p = pacts[c.pact];
        uint256[] memory left = new uint256[](p.tenures.length);
        for (uint256 i; i < left.length; ++i) {
            if (_bearsClaim(c, i)) left[i] = _left(p, c.version, i);
        }
        uint256 due = uint256(_termsOf(c).bond) * _termsOf(c).predicates[c.predicate].slashBps / BPS;
        c.paid = Math.min(due, _sum(left));
        if (c.paid < due) _note(c, "capped");
        if (c.paid == 0) return;

        ++tally[["slash: agent", "slash: operator", "slash: pooled"][uint8(_termsOf(c).mode)]];
        uint256[] memory shares = _apportion(c.paid, left);
        for (uint256 i; i < shares.length; ++i) {
            _take(c, i, shares[i], p.counterparty);
        }
    }

    function _clawBack(GhostCase storage c) private {
        for (uint256 i; i < c.faults.length; ++i) {
            uint256 owed = _owed(c, c.faults[i]);
            if (owed < c.paid * c.faults[i].bps / BPS) _note(c, "capped");
            _take(c, c.faults[i].tenure, owed, pacts[c.pact].tenures[0].bond);
        }
    }

    function _take(GhostCase storage c, uint256 tenure, uint256 amount, bytes32 to) private {
        pacts[c.pact].versions[c.version].stakes[tenure].allowance -= amount;
        _forfeit(pacts[c.pact].tenures[tenure], amount, to);
    }

    function _hold(bytes32 bond, uint256 deposit) private returns (uint256) {
        bonds[bond].free -= deposit;
        depositsHeld += deposit;
        return deposit;
    }

    function _payDeposits(GhostCase storage c) private {
        GhostPact storage p = pacts[c.pact];
        bytes32 promisor = p.tenures[0].bond;
        bonds[c.outcome == Outcome.Rejected ? promisor : p.counterparty].free += c.claimDeposit;

        _note(c, ["no appeal", "appeal unheard", "appeal won", "appeal lost"][uint8(c.appeal)]);
        if (c.appeal != AppealState.Lost) bonds[c.appellant].free += c.appealDeposit;
        else if (c.appellant == p.counterparty) bonds[promisor].free += c.appealDeposit;
        else if (c.kind == CaseKind.Claim) bonds[p.counterparty].free += c.appealDeposit;
        else if (c.appellant != promisor) bonds[promisor].free += c.appealDeposit;
        else _payLiableAgents(c);

        depositsHeld -= c.claimDeposit + c.appealDeposit;
        (c.claimDeposit, c.appealDeposit) = (0, 0);
    }

    function _payLiableAgents(GhostCase storage c) private {
        GhostPact storage p = pacts[c.pact];
        uint256[] memory signed = new uint256[](p.tenures.length);
        for (uint256 i = 1; i < signed.length; ++i) {
            if (_isLiable(c, i)) signed[i] = p.versions[c.version].stakes[i].amount;
        }
        if (_sum(signed) == 0) signed[0] = 1;
        else _note(c, "deposit shared");
        uint256[] memory shares = _apportion(c.appealDeposit, signed);
        for (uint256 i; i < shares.length; ++i) {
            bonds[p.tenures[i].bond].free += shares[i];
        }
    }

    function _bearsClaim(GhostCase storage c, uint256 tenure) private view returns (bool) {
        return tenure == 0 || (_termsOf(c).mode == Mode.Pooled && _isLiable(c, tenure));
    }

    function _isBetter(GhostCase storage c, Ruling memory second) private view returns (bool) {
        if (c.kind == CaseKind.Claim) return second.outcome != c.outcome;
        GhostPact storage p = pacts[c.pact];
        if (c.appellant != p.tenures[0].bond) {
            return _weight(p, second.faults, c.appellant) < _weight(p, c.faults, c.appellant);
        }
        if (_weight(p, second.faults, 0) > _weight(p, c.faults, 0)) return true;
        return _recovery(c, second.faults) > _recovery(c, c.faults);
    }

    /// @param bond Zero for the weight of all bonds.
    function _weight(GhostPact storage p, Fault[] memory faults, bytes32 bond) private view returns (uint256 bps) {
        for (uint256 i; i < faults.length; ++i) {
            if (bond == 0 || p.tenures[faults[i].tenure].bond == bond) bps += faults[i].bps;
        }
    }

    function _recovery(GhostCase storage c, Fault[] memory faults) private view returns (uint256 sum) {
        for (uint256 i; i < faults.length; ++i) {
            sum += _owed(c, faults[i]);
        }
    }

    function _owed(GhostCase storage c, Fault memory fault) private view returns (uint256) {
        return Math.min(c.paid * fault.bps / BPS, _left(pacts[c.pact], c.version, fault.tenure));
    }

    /// @dev By tenure. The agents' running total is rounded down, and the promisor takes the rest.
    function _apportion(uint256 amount, uint256[] memory weights) private pure returns (uint256[] memory shares) {
        shares = new uint256[](weights.length);
        uint256 weightSoFar;
        for (uint256 i = 1; i < weights.length; ++i) {
            weightSoFar += weights[i];
            shares[i] = amount * weightSoFar / _sum(weights) - _sum(shares);
        }
        shares[0] = amount - _sum(shares);
    }

    function _sum(uint256[] memory amounts) private pure returns (uint256 sum) {
        for (uint256 i; i < amounts.length; ++i) {
            sum += amounts[i];
        }
    }
}
