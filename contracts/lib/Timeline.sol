// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Case, Clock, Phase, Procedure} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {Chain} from "./Chain.sol";

/// @notice Works out a case's phase from its last transaction and the time.
library Timeline {
    function clock(Case storage c, Procedure storage p) internal view returns (Clock memory) {
        uint40 start = c.roundStart;
        // A second ruling is final at once, so it is never in the appeal phase.
        if (c.settleAt != 0) return _until(Phase.Appeal, c.round, start, c.settleAt);

        if (c.round == 1) {
            Clock memory first = _unruled(1, start, p.answer, p.vote);
            if (first.phase != Phase.Due) return first;
            start = first.deadline;
        }
        Clock memory second = _unruled(2, start, p.secondAnswer, p.secondVote);
        return c.lapsed ? _until(Phase.Lapsed, 2, start, second.deadline + p.reopen) : second;
    }

    function needPhase(Case storage c, Procedure storage p, Phase needed) internal view returns (Clock memory current) {
        current = clock(c, p);
        if (current.phase != needed) revert ICases.WrongPhase(current.phase, needed, current.deadline);
    }

    function startRound(Case storage c, uint8 round) internal {
        c.round = round;
        c.roundStart = Chain.time();
        c.settleAt = 0;
    }

    function _unruled(uint8 round, uint40 start, uint32 answer, uint32 vote) private view returns (Clock memory) {
        if (Chain.time() < start + answer) return _until(Phase.Answer, round, start, start + answer);
        return _until(Phase.Vote, round, start, start + answer + vote);
    }

    function _until(Phase phase, uint8 round, uint40 start, uint40 deadline) private view returns (Clock memory) {
        if (Chain.time() >= deadline) phase = Phase.Due;
        return Clock({phase: phase, round: round, roundStart: start, deadline: deadline});
    }
}
