// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Phase, Submission} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {
    ANSWER,
    BOTH_ROUNDS,
    CAUSAL,
    COVER,
    FIRST_BLOCK,
    OPERATOR_ONLY,
    SECOND_ANSWER,
    VOTE
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract AnswerTest is Fixture {
    uint40 private constant FILED = COVER + 1 days;
    bytes32 private constant HASH = keccak256("submission");

    function setUp() public {
        _activePact(Mode.Operator);
        _file(CAUSAL);
    }

    function test_notesEachPartysSubmissionsInOrder() public {
        _nextBlock();
        _expectEvent();
        emit ICases.Answered(pact, caseId, operator, HASH, FIRST_BLOCK);
        _answer(operator);
        _answer(client);
        _skip(5);
        _answer(writer);

        Submission[] memory noted = escrow.submissionsOf(pact, caseId);
        vm.assertEq(noted.length, 3);
        vm.assertEq(noted[0].party, operator);
        vm.assertEq(noted[1].party, client);
        vm.assertEq(noted[2].party, writer);
        vm.assertEq(noted[2].hash, HASH);
        vm.assertEq(noted[2].notedAt, FILED + 5);
    }

    function test_worksOnlyInEachRoundsAnswerWindow() public {
        vm.warp(FILED + ANSWER - 1);
        _answer(operator);
        uint40 second = FILED + ANSWER + VOTE;
        _skip(1);
        _assertLate(second);
        vm.warp(second - 1);
        _assertLate(second);

        vm.warp(second);
        _answer(operator);
        _skip(SECOND_ANSWER - 1);
        _answer(operator);
        _skip(1);
        _assertLate(FILED + BOTH_ROUNDS);
    }

    function test_eachPartyHasFourTurnsInEachRoundOfEachCase() public {
        _useAllTurns(operator);
        _useAllTurns(writer);
        _skip(ANSWER + VOTE);
        _useAllTurns(operator);
        _concede(operator);
        _useAllTurns(operator);
        vm.assertEq(escrow.submissionsOf(pact, caseId).length, 16);

        _file(CAUSAL);
        _useAllTurns(operator);
    }

    function test_refusesWhomTheCaseCannotReach() public {
        _assertNoStanding(stranger);
        _concede(operator);
        _assertNoStanding(client);
        _file(OPERATOR_ONLY);
        _assertNoStanding(writer);
    }

    function _answer(address party) private {
        vm.prank(party);
        escrow.answer(pact, caseId, HASH);
    }

    function _useAllTurns(address party) private {
        for (uint256 i; i < 4; ++i) {
            _answer(party);
        }
        vm.expectRevert(abi.encodeWithSelector(ICases.TooManySubmissions.selector, 4));
        _answer(party);
    }

    function _assertLate(uint40 voteEnd) private {
        vm.expectRevert(_wrongPhase(Phase.Vote, Phase.Answer, voteEnd));
        _answer(operator);
    }

    function _assertNoStanding(address party) private {
        vm.expectRevert(abi.encodeWithSelector(ICases.NoStanding.selector, party));
        _answer(party);
    }
}
