// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Terms} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {IRoles} from "../../contracts/interfaces/IRoles.sol";
import {
    BOND,
    CAUSAL,
    CLAIM_WINDOW,
    COVER,
    END,
    FIRST_BLOCK,
    FUNDS,
    JOINT,
    NOTICE,
    OPERATOR,
    WRITER,
    blame,
    bondId
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract LeaveRoleTest is Fixture {
    uint40 private constant ASKED = COVER + 1 days;

    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_withNoticeCostsNothingAndPausesThePactWhenItRunsOut() public {
        _nextBlock();
        _expectEvent();
        emit IRoles.AgentLeaving(pact, WRITER, ASKED + NOTICE, false, 0, FIRST_BLOCK);
        _leave(true);

        vm.warp(ASKED + NOTICE - 1);
        vm.assertFalse(escrow.getPact(pact).paused);
        vm.warp(ASKED + NOTICE);
        vm.assertTrue(escrow.getPact(pact).paused);

        _skip(CLAIM_WINDOW);
        escrow.release(pact, WRITER);
        _assertBond(writer, FUNDS, 0);
    }

    function test_withoutNoticeCostsThePenaltyAtRelease() public {
        _nextBlock();
        _expectEvent();
        emit IRoles.AgentLeaving(pact, WRITER, ASKED, true, 100e6, FIRST_BLOCK);
        _leave(false);
        _assertBond(writer, FUNDS - 1000e6, 1000e6);

        _skip(CLAIM_WINDOW);
        _nextBlock();
        _expectEvent();
        emit IPacts.PenaltyPaid(pact, WRITER, 100e6, FIRST_BLOCK + 1);
        _expectEvent();
        emit IPacts.PledgeReleased(pact, WRITER, 900e6, true, FIRST_BLOCK + 2);
        escrow.release(pact, WRITER);
        _assertBond(writer, FUNDS - 100e6, 0);
        _assertBond(operator, FUNDS - BOND + 100e6, BOND);
    }

    function test_thePenaltyComesFromWhatCasesHaveLeft() public {
        _leave(false);
        _payClaim(CAUSAL);
        _resolve(blame(WRITER, 1920));
        _assertBond(writer, FUNDS - 1000e6, 40e6);

        vm.warp(ASKED + CLAIM_WINDOW);
        escrow.release(pact, WRITER);
        _assertBond(writer, FUNDS - 1000e6, 0);
        _assertBond(operator, FUNDS - BOND + 1000e6, 5000e6);
    }

    function test_thePenaltyIsAShareOfWhatWasSignedAndNotOfWhatIsLeft() public {
        _payClaim(JOINT);
        _resolve(blame(WRITER, 10_000));
        _leave(false);
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.penalty, 100e6);
    }

    function test_freeingADecreaseKeepsThePenaltyBack() public {
        Terms memory t = world.nextTerms(pact);
        t.roles[2].pledge = 500e6;
        world.amend(t);
        _skip(1 days);
        _leave(false);
        _payClaim(CAUSAL);
        _resolve(blame(WRITER, 10_000));

        vm.warp(ASKED + CLAIM_WINDOW);
        escrow.release(pact, WRITER);
        _assertBond(writer, FUNDS - 550e6, 50e6);
    }

    function test_aPauseNeverClosesTheCover() public {
        _leave(false);
        _skip(1);
        _payClaim(CAUSAL);
        _assertBond(client, FUNDS + 5000e6, 0);
        _assertLiable("1 2");
    }

    function test_aTenureOnlyEverEndsSooner() public {
        _leave(true);
        vm.expectRevert(abi.encodeWithSelector(IRoles.TenureEndsSooner.selector, WRITER, ASKED + NOTICE));
        _leave(true);

        vm.warp(ASKED + NOTICE - 1);
        _leave(false);
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.penalty, 100e6);
        vm.expectRevert(abi.encodeWithSelector(IRoles.TenureEndsSooner.selector, WRITER, _now()));
        _leave(false);
    }

    function test_aNoticeThatOutlastsThePactDoesNotLengthenTheTail() public {
        vm.warp(END - 1);
        _leave(true);
        vm.assertEq(escrow.getPledge(pact, WRITER).tailEnd, END + CLAIM_WINDOW);
    }

    function test_refusesAllButTheTenuresAgent() public {
        _refuses(operator, abi.encodeWithSelector(IRoles.NotTheAgent.selector, operator, WRITER));
        escrow.leaveRole(pact, WRITER, false);
        _refuses(operator, abi.encodeWithSelector(IRoles.NotTheAgent.selector, operator, OPERATOR));
        escrow.leaveRole(pact, OPERATOR, false);
        _refuses(writer, abi.encodeWithSelector(IPacts.UnknownTenure.selector, 4));
        escrow.leaveRole(pact, 4, false);
    }

    function test_needsAnActivePact() public {
        vm.warp(END);
        vm.expectRevert(_wrongStatus(IPacts.Status.Ended, IPacts.Status.Active));
        _leave(false);
    }

    function _leave(bool withNotice) private {
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, withNotice);
    }
}
