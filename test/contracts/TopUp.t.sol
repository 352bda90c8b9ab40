// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {BOND, CAUSAL, END, FIRST_BLOCK, FUNDS, OPERATOR} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract TopUpTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
        _payClaim(CAUSAL);
    }

    function test_restoresTheSlashedPledge() public {
        _nextBlock();
        _expectEvent();
        emit IPacts.ToppedUp(pact, 2000e6, FIRST_BLOCK);
        _topUp(2000e6);
        _assertBond(operator, FUNDS - BOND - 2000e6, 7000e6);
    }

    function test_stopsAtTheSignedAmount() public {
        vm.expectRevert(abi.encodeWithSelector(IPacts.TopUpTooLarge.selector, 5000e6 + 1, 5000e6));
        _topUp(5000e6 + 1);
        _topUp(5000e6);
        vm.expectRevert(abi.encodeWithSelector(IPacts.TopUpTooLarge.selector, 1, 0));
        _topUp(1);
    }

    function test_backsAClaimThatIsAlreadyOpen() public {
        _payClaim(CAUSAL);
        _file(CAUSAL);
        _topUp(3000e6);
        _concede(operator);
        _assertBond(client, FUNDS + 13_000e6, 0);
    }

    function test_restoresWhatAnEarlierVersionsCaseTookButDoesNotBackThatVersion() public {
        world.amend(world.nextTerms(pact));
        _payClaim(CAUSAL);
        _topUp(5000e6);
        _payClaim(CAUSAL);
        _assertBond(operator, FUNDS - 20_000e6, BOND);

        _skip(1);
        _payClaim(CAUSAL);
        _payClaim(CAUSAL);
        _assertBond(client, FUNDS + 20_000e6, 0);
    }

    function test_aVersionThatLostNothingGainsNoRoomForItsCases() public {
        world.amend(world.nextTerms(pact));
        _payClaim(CAUSAL);
        _topUp(5000e6);
        _skip(1);
        Terms memory t = world.nextTerms(pact);
        t.bond = 30_000e6;
        world.amend(t);

        for (uint256 i; i < 3; ++i) {
            _payClaim(CAUSAL);
        }
        vm.assertEq(world.pledged(pact, OPERATOR), 20_000e6);
    }

    function test_refusesAllButThePromisor() public {
        _refuses(client, abi.encodeWithSelector(IPacts.NotThePromisor.selector, client, operator));
        escrow.topUp(pact, 1);
    }

    function test_refusesZero() public {
        vm.expectRevert(abi.encodePacked(IBonds.ZeroAmount.selector));
        _topUp(0);
    }

    function test_needsFreeBalance() public {
        _drain(operator, 9);
        vm.expectRevert(_tooLittleFree(operator, 10, 9));
        _topUp(10);
    }

    function test_worksUntilTheEnd() public {
        vm.warp(END - 1);
        _topUp(1);
        vm.warp(END);
        vm.expectRevert(_wrongStatus(IPacts.Status.Ended, IPacts.Status.Active));
        _topUp(1);
    }

    function _topUp(uint96 amount) private {
        vm.prank(operator);
        escrow.topUp(pact, amount);
    }
}
