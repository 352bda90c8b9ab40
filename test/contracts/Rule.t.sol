// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Mode, Phase, Terms, Vote} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {
    ANSWER,
    APPEAL,
    BOND,
    BOTH_ROUNDS,
    CAUSAL,
    COVER,
    FIRST_BLOCK,
    FUNDS,
    SECOND_ANSWER,
    VOTE,
    rejected,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {Hearing} from "./support/Signer.sol";
import {vm} from "./support/Vm.sol";
import {Wallet} from "./support/Wallet.sol";

contract RuleTest is Fixture {
    uint40 private constant FILED = COVER + 1 days;
    uint40 private constant SECOND_ROUND = FILED + ANSWER + VOTE;

    address[] private seats;

    function setUp() public {
        _activePact(Mode.Operator);
        _file(CAUSAL);
        seats = world.panel("seat", 3).seats;
        vm.warp(FILED + ANSWER);
    }

    function test_recordsTheRulingAndMovesNoMoney() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        _nextBlock();
        _expectEvent();
        emit ICases.Ruled(pact, caseId, 1, upheld(), _counted(votes), FIRST_BLOCK);
        _assertAccepted(votes);

        _assertBond(operator, FUNDS - BOND, BOND);
        vm.expectRevert(_wrongPhase(Phase.Appeal, Phase.Vote, _now() + APPEAL));
        escrow.rule(pact, caseId, upheld(), votes);
    }

    function test_anyThresholdOfSeatsWillDo() public {
        Vote[] memory all = _votes(_hearing(), 3);
        uint256 snapshot = vm.snapshotState();
        _assertAccepted(all);
        vm.revertToState(snapshot);

        Vote[] memory some = new Vote[](2);
        (some[0], some[1]) = (all[0], all[2]);
        _assertAccepted(some);
    }

    function test_worksOnlyInTheVoteWindow() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        vm.warp(FILED + ANSWER - 1);
        _assertRefused(votes, _wrongPhase(Phase.Answer, Phase.Vote, FILED + ANSWER));
        vm.warp(SECOND_ROUND);
        _assertRefused(votes, _wrongPhase(Phase.Answer, Phase.Vote, SECOND_ROUND + SECOND_ANSWER));
        vm.warp(SECOND_ROUND - 1);
        _assertAccepted(votes);
    }

    function test_theSecondPanelRulesFinallyIfTheFirstIsSilent() public {
        Hearing memory hearing = _hearing();
        (hearing.round, hearing.roundStart) = (2, SECOND_ROUND);
        Vote[] memory ofFirstPanel = _votes(hearing, 2);
        seats = world.panel("arbiter", 1).seats;
        Vote[] memory votes = _votes(hearing, 1);

        vm.warp(SECOND_ROUND + SECOND_ANSWER - 1);
        _assertRefused(votes, _wrongPhase(Phase.Answer, Phase.Vote, SECOND_ROUND + SECOND_ANSWER));
        _skip(1);
        _assertBadVote(ofFirstPanel, 0);
        vm.warp(FILED + BOTH_ROUNDS);
        _assertRefused(votes, _wrongPhase(Phase.Due, Phase.Vote, FILED + BOTH_ROUNDS));

        vm.warp(FILED + BOTH_ROUNDS - 1);
        _expectEvent();
        emit ICases.Ruled(pact, caseId, 2, upheld(), _counted(votes), FIRST_BLOCK);
        escrow.rule(pact, caseId, upheld(), votes);
        _assertClock(Phase.Due, 2, _now());
        vm.assertEq(world.clockOf(pact, caseId).roundStart, SECOND_ROUND);
    }

    function test_refusesTooFewVotes() public {
        _assertRefused(_votes(_hearing(), 1), abi.encodeWithSelector(ICases.TooFewVotes.selector, 1, 2));
        _assertRefused(new Vote[](0), abi.encodeWithSelector(ICases.TooFewVotes.selector, 0, 2));
    }

    function test_oneSeatDoesNotCountTwice() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        (votes[0], votes[1]) = (votes[1], votes[0]);
        _assertRefused(votes, abi.encodeWithSelector(ICases.BadSeat.selector, 0));
        votes[0] = votes[1];
        _assertRefused(votes, abi.encodeWithSelector(ICases.BadSeat.selector, 0));
        votes[1] = Vote({seat: 1, report: votes[0].report, signature: votes[0].signature});
        _assertBadVote(votes, 1);
    }

    function test_aBadSignatureMatchesNoSeatFullOrEmpty() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        votes[1].signature = new bytes(65);
        _assertBadVote(votes, 1);
        votes[1].seat = 3;
        _assertRefused(votes, abi.encodeWithSelector(ICases.BadSeat.selector, 3));
    }

    function test_aVoteBindsItsRulingAndReport() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        votes[1].report = 0;
        _assertBadVote(votes, 1);
        votes[1] = world.votesBy(_hearing(), rejected(), seats, 2)[1];
        _assertBadVote(votes, 1);
    }

    function test_aVoteBindsEveryPartOfItsHearing() public {
        Hearing[5] memory others = [_hearing(), _hearing(), _hearing(), _hearing(), _hearing()];
        others[0].caseId = keccak256(abi.encode(keccak256("another pact"), "causal", uint256(1)));
        others[1].kind = CaseKind.Clawback;
        --others[2].incidentTime;
        ++others[3].round;
        --others[4].roundStart;
        for (uint256 i; i < others.length; ++i) {
            _assertBadVote(_votes(others[i], 2), 0);
        }
    }

    function test_aVoteWorksOnNoOtherChain() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        vm.chainId(8453);
        _assertBadVote(votes, 0);
    }

    function test_aSeatMayVoteByTransaction() public {
        Vote[] memory votes = _votes(_hearing(), 2);
        votes[0].signature = "";
        _assertBadVote(votes, 0);

        bytes32 digest = world.voteDigest(_hearing(), upheld(), seats[0], votes[0].report);
        vm.prank(seats[0]);
        escrow.approve(digest);
        _assertAccepted(votes);
    }

    function test_twoWalletSeatsOfOneOwnerCannotShareASignature() public {
        Terms memory t = world.nextTerms(pact);
        (seats[0], seats[1]) = (address(new Wallet(stranger)), address(new Wallet(stranger)));
        t.panel.seats = seats;
        world.amend(t);
        _skip(1);
        _file(CAUSAL);
        Hearing memory hearing = _hearing();
        (hearing.incidentTime, hearing.roundStart) = (_now() - 1, _now());
        _skip(ANSWER);

        Vote[] memory votes = new Vote[](2);
        votes[0].signature = world.sign(stranger, world.voteDigest(hearing, upheld(), seats[0], 0));
        (votes[1].seat, votes[1].signature) = (1, votes[0].signature);
        _assertBadVote(votes, 1);
        votes[1].signature = world.sign(stranger, world.voteDigest(hearing, upheld(), seats[1], 0));
        _assertAccepted(votes);
    }

    function _hearing() private view returns (Hearing memory) {
        return Hearing({caseId: caseId, kind: CaseKind.Claim, incidentTime: FILED - 1, round: 1, roundStart: FILED});
    }

    function _votes(Hearing memory hearing, uint8 count) private view returns (Vote[] memory) {
        return world.votesBy(hearing, upheld(), seats, count);
    }

    function _assertAccepted(Vote[] memory votes) private {
        escrow.rule(pact, caseId, upheld(), votes);
        _assertClock(Phase.Appeal, 1, _now() + APPEAL);
    }

    function _assertBadVote(Vote[] memory votes, uint256 seat) private {
        _assertRefused(votes, abi.encodeWithSelector(ISignatures.BadSignature.selector, seats[seat]));
    }

    function _assertRefused(Vote[] memory votes, bytes memory reason) private {
        vm.expectRevert(reason);
        escrow.rule(pact, caseId, upheld(), votes);
    }

    function _counted(Vote[] memory votes) private view returns (ICases.Counted[] memory counted) {
        counted = new ICases.Counted[](votes.length);
        for (uint256 i; i < votes.length; ++i) {
            counted[i] = ICases.Counted({seat: seats[votes[i].seat], report: votes[i].report});
        }
    }
}
