// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Phase, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {
    ANSWER,
    BOND,
    BOTH_ROUNDS,
    CAUSAL,
    CLAIM_DEPOSIT,
    CLAIM_WINDOW,
    END,
    FIRST_BLOCK,
    FUNDS,
    MIN_WINDOW,
    OPERATOR,
    OPERATOR_ONLY,
    REOPEN,
    RESEARCHER,
    SUMMARIZER,
    WRITER,
    blame,
    bondId,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract ReleaseTest is Fixture {
    uint40 private constant TAIL_END = END + CLAIM_WINDOW;

    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_anyoneFreesAPledgeWhenItsTailEnds() public {
        vm.warp(TAIL_END - 1);
        _assertInTail(RESEARCHER, TAIL_END);

        vm.warp(TAIL_END);
        _nextBlock();
        _expectEvent();
        emit IBonds.BondChanged(bondId(researcher), IBonds.BondChange.Released, 4000e6, pact, FIRST_BLOCK);
        _expectEvent();
        emit IPacts.PledgeReleased(pact, RESEARCHER, 4000e6, true, FIRST_BLOCK);
        _release(RESEARCHER);

        _assertBond(researcher, FUNDS, 0);
        _assertTenures(escrow.getPact(pact).unreleased, "0 2 3");
        vm.assertTrue(escrow.getPledge(pact, RESEARCHER).pledge.released);
        _assertRefused(RESEARCHER, abi.encodeWithSelector(IPacts.AlreadyReleased.selector, RESEARCHER));
    }

    function test_noSecondIsOpenToBothAReleaseAndAClaim() public {
        vm.warp(TAIL_END);
        _release(OPERATOR);
        vm.expectRevert(abi.encodeWithSelector(ICases.ClaimWindowClosed.selector, TAIL_END - 1));
        _fileAt(CAUSAL, END - 1);
    }

    function test_aLastSecondClaimHoldsThePledgesAndLeavesTimeToAnswer() public {
        vm.warp(TAIL_END - 2);
        _fileAt(CAUSAL, END - 1);
        _assertClock(Phase.Answer, 1, TAIL_END - 2 + ANSWER);
        vm.warp(TAIL_END);
        _assertHeld(OPERATOR);
        _assertHeld(WRITER);

        _resolve(upheld());
        _release(OPERATOR);
        _assertBond(operator, FUNDS - 5000e6, 0);
        _assertHeld(WRITER);

        _resolve(blame(WRITER, 1000));
        _release(WRITER);
        _assertBond(writer, FUNDS - 500e6, 0);
        _assertBond(operator, FUNDS - 4500e6, 0);
    }

    function test_closingOneClaimFreesNothingThatAnotherNeeds() public {
        bytes32 first = _file(CAUSAL);
        _file(CAUSAL);
        vm.warp(TAIL_END);
        _concede(client);
        caseId = first;
        _assertHeld(OPERATOR);

        _concede(client);
        _release(OPERATOR);
        _assertBond(operator, FUNDS + 2 * CLAIM_DEPOSIT, 0);
    }

    function test_aCaseThatCanBeReopenedHoldsThePledgesForABoundedTime() public {
        vm.warp(END);
        _file(CAUSAL);
        _finish();
        vm.warp(END + BOTH_ROUNDS + REOPEN - 1);
        _assertHeld(OPERATOR);

        _skip(1);
        escrow.settle(pact, caseId);
        _release(OPERATOR);
        _assertBond(operator, FUNDS, 0);
    }

    function test_aClaimThatReachesOnlyTheOperatorHoldsNoAgent() public {
        _file(OPERATOR_ONLY);
        vm.warp(TAIL_END);
        _assertHeld(OPERATOR);
        _release(WRITER);
        _assertBond(writer, FUNDS, 0);
    }

    function test_claimsAboutLaterRunsDoNotHoldALeaver() public {
        uint40 left = _now();
        world.replace(pact, 2, newcomer, 0);
        _skip(1);
        _fileAt(CAUSAL, left);
        vm.warp(left + CLAIM_WINDOW - 1);
        _assertInTail(WRITER, left + CLAIM_WINDOW);

        _skip(1);
        _release(WRITER);
        _assertBond(writer, FUNDS, 0);
    }

    function test_aDecreaseIsFreedAfterItsOwnTail() public {
        uint40 amended = _lower();
        vm.warp(amended + CLAIM_WINDOW - 1);
        _assertInTail(OPERATOR, TAIL_END);
        _assertInTail(RESEARCHER, TAIL_END);

        _skip(1);
        _nextBlock();
        _expectEvent();
        emit IPacts.PledgeReleased(pact, OPERATOR, 4000e6, false, FIRST_BLOCK);
        _release(OPERATOR);
        _release(RESEARCHER);
        _assertBond(operator, FUNDS - 6000e6, 6000e6);
        _assertBond(researcher, FUNDS - 1000e6, 1000e6);
        _assertInTail(OPERATOR, TAIL_END);
    }

    function test_aCaseUnderTheOldVersionHoldsADecrease() public {
        uint40 amended = _lower();
        _payClaim(CAUSAL);
        vm.warp(amended + CLAIM_WINDOW);
        _assertInTail(RESEARCHER, TAIL_END);

        vm.prank(operator);
        escrow.waive(pact, caseId);
        _release(RESEARCHER);
        _assertBond(researcher, FUNDS - 1000e6, 1000e6);
    }

    function test_aShorterClaimWindowDoesNotCutTheOldTail() public {
        uint40 amended = _now();
        Terms memory t = world.nextTerms(pact);
        t.term.claimWindow = MIN_WINDOW;
        world.amend(t);
        vm.prank(client);
        escrow.endNow(pact);

        vm.warp(amended + CLAIM_WINDOW - 1);
        _assertInTail(OPERATOR, amended + CLAIM_WINDOW);
    }

    function test_anEmptyPledgeWaitsOutItsTailToo() public {
        _payClaim(OPERATOR_ONLY);
        _payClaim(OPERATOR_ONLY);
        _assertInTail(OPERATOR, TAIL_END);
        vm.warp(TAIL_END);
        _release(OPERATOR);
        _assertBond(operator, FUNDS - BOND, 0);
    }

    function test_everyoneCanWithdrawAndTheEscrowKeepsNothing() public {
        _file(CAUSAL);
        _resolve(upheld());
        _resolve(blame(SUMMARIZER, 5000));
        vm.warp(TAIL_END);
        for (uint16 tenure; tenure < 4; ++tenure) {
            _release(tenure);
        }

        address[7] memory parties = [operator, client, researcher, summarizer, writer, newcomer, stranger];
        for (uint256 i; i < parties.length; ++i) {
            _drain(parties[i], 0);
        }
        vm.assertEq(usdc.balanceOf(client), FUNDS + 5000e6);
        vm.assertEq(usdc.balanceOf(operator), FUNDS - 2500e6);
        vm.assertEq(usdc.balanceOf(summarizer), FUNDS - 2500e6);
        vm.assertEq(usdc.balanceOf(address(escrow)), 0);
    }

    function test_refusesAnUnknownTenure() public {
        vm.expectRevert(abi.encodeWithSelector(IPacts.UnknownTenure.selector, 4));
        escrow.release(pact, 4);
    }

    function _lower() private returns (uint40 amended) {
        Terms memory t = world.nextTerms(pact);
        (t.bond, t.roles[0].pledge) = (6000e6, 1000e6);
        world.amend(t);
        return _now();
    }

    function _release(uint16 tenure) private {
        vm.assertTrue(escrow.getPledge(pact, tenure).releasable);
        vm.prank(stranger);
        escrow.release(pact, tenure);
    }

    function _assertInTail(uint16 tenure, uint40 tailEnd) private {
        _assertRefused(tenure, abi.encodeWithSelector(IPacts.TailNotOver.selector, tenure, tailEnd));
    }

    function _assertHeld(uint16 tenure) private {
        _assertRefused(tenure, abi.encodeWithSelector(IPacts.HeldByCase.selector, tenure, caseId));
    }

    function _assertRefused(uint16 tenure, bytes memory reason) private {
        vm.assertFalse(escrow.getPledge(pact, tenure).releasable);
        vm.expectRevert(reason);
        escrow.release(pact, tenure);
    }
}
