// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode} from "../../contracts/Types.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {CAUSAL, COVER, END, FIRST_BLOCK, FUNDS, NOTICE} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract GiveNoticeTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_endsThePactAfterTheNoticePeriod() public {
        uint40 end = _now() + NOTICE;
        _nextBlock();
        _expectEvent();
        emit IPacts.PactEnding(pact, operator, end, FIRST_BLOCK);
        _giveNotice(operator);

        vm.assertTrue(escrow.getPact(pact).endedEarly);
        vm.warp(end - 1);
        vm.assertTrue(escrow.getPact(pact).status == IPacts.Status.Active);
        vm.warp(end);
        vm.assertTrue(escrow.getPact(pact).status == IPacts.Status.Ended);
        _payClaim(CAUSAL);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_aSecondNoticeDoesNotPutOffTheEnd() public {
        uint40 end = _now() + NOTICE;
        _giveNotice(client);
        _skip(1 days);
        vm.expectRevert(abi.encodeWithSelector(IPacts.EndsSooner.selector, end));
        _giveNotice(operator);
    }

    function test_mustBringTheEndForward() public {
        vm.warp(END - NOTICE);
        vm.expectRevert(abi.encodeWithSelector(IPacts.EndsSooner.selector, END));
        _giveNotice(client);

        vm.warp(END - NOTICE - 1);
        _giveNotice(client);
        vm.assertEq(escrow.getPact(pact).end, END - 1);
    }

    function test_refusesAnAgent() public {
        vm.expectRevert(abi.encodeWithSelector(IPacts.NotAParty.selector, writer));
        _giveNotice(writer);
    }

    function test_worksOnceCoverBegins() public {
        vm.warp(COVER - 1);
        vm.expectRevert(_wrongStatus(IPacts.Status.CoolingOff, IPacts.Status.Active));
        _giveNotice(client);

        vm.warp(COVER);
        _giveNotice(client);
        vm.assertEq(escrow.getPact(pact).end, COVER + NOTICE);
    }

    function _giveNotice(address party) private {
        vm.prank(party);
        escrow.giveNotice(pact);
    }
}
