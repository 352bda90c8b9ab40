// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {BOND, CAUSAL, CLAIM_WINDOW, COVER, END, FIRST_BLOCK, FUNDS, OPERATOR} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract EndNowTest is Fixture {
    uint40 private constant ENDED = COVER + 1 days;

    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_endsThePactAndKeepsThePledgesThroughTheTail() public {
        _nextBlock();
        _expectEvent();
        emit IPacts.PactEnding(pact, client, ENDED, FIRST_BLOCK);
        _endNow(client);

        vm.assertTrue(escrow.getPact(pact).status == IPacts.Status.Ended);
        vm.assertEq(escrow.getPledge(pact, OPERATOR).tailEnd, ENDED + CLAIM_WINDOW);
        _assertBond(operator, FUNDS - BOND, BOND);
    }

    function test_runsThatHaveBegunStayCovered() public {
        _endNow(client);
        _skip(1 days);
        _fileAt(CAUSAL, ENDED - 1);
        vm.expectRevert(abi.encodeWithSelector(ICases.NotCovered.selector, ENDED, COVER, ENDED));
        _fileAt(CAUSAL, ENDED);
    }

    function test_cutsANoticeShort() public {
        vm.prank(operator);
        escrow.giveNotice(pact);
        _endNow(client);
        vm.assertEq(escrow.getPact(pact).end, ENDED);
    }

    function test_refusesAllButTheCounterparty() public {
        vm.expectRevert(abi.encodeWithSelector(IPacts.NotTheCounterparty.selector, operator, client));
        _endNow(operator);
    }

    function test_cannotMoveAnEndThatHasCome() public {
        vm.warp(END);
        vm.expectRevert(_wrongStatus(IPacts.Status.Ended, IPacts.Status.Active));
        _endNow(client);

        vm.warp(END - 1);
        _endNow(client);
        vm.assertEq(escrow.getPact(pact).end, END - 1);
    }

    function _endNow(address party) private {
        vm.prank(party);
        escrow.endNow(pact);
    }
}
