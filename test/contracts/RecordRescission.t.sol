// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Terms} from "../../contracts/Types.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {IRoles} from "../../contracts/interfaces/IRoles.sol";
import {
    BOND,
    CLAIM_WINDOW,
    COVER,
    END,
    FIRST_BLOCK,
    FUNDS,
    MAIN,
    NOTICE,
    OPERATOR,
    START,
    WRITER
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract RecordRescissionTest is Fixture {
    bytes32 private ownPact;

    function setUp() public {
        _activePact(Mode.Operator);
        ownPact = world.agentPactOf(writer);
    }

    function test_endsTheTenureAndCostsThePenaltyOnceTheAgentsPactHasEnded() public {
        _giveNotice(writer);
        _skip(NOTICE - 1);
        _assertNotRescinded(WRITER);

        _skip(1);
        _nextBlock();
        _expectEvent();
        emit IRoles.AgentLeaving(pact, WRITER, _now(), true, 100e6, FIRST_BLOCK);
        escrow.recordRescission(pact, WRITER);
        _assertNotRescinded(WRITER);

        _skip(CLAIM_WINDOW);
        escrow.release(pact, WRITER);
        _assertBond(writer, FUNDS - 100e6, 0);
        _assertBond(operator, FUNDS - BOND + 100e6, BOND);
    }

    function test_isNotBackdated() public {
        _giveNotice(writer);
        _skip(NOTICE + 5 days);
        _record();
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, _now());
    }

    function test_doesNotLengthenATenureThatHasEnded() public {
        _giveNotice(writer);
        _skip(escrow.minWindow() + 1);
        _leaveWithNotice();
        uint40 left = _now() + NOTICE;
        vm.warp(left + 1 days);
        _record();
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, left);
    }

    function test_anAgentThatLeavesBothPactsTogetherIsNotInBreach() public {
        _giveNotice(writer);
        _skip(escrow.minWindow());
        _leaveWithNotice();
        _skip(NOTICE);
        _assertNotRescinded(WRITER);
    }

    function test_theAgentsPactMustEndBeforeTheJointOne() public {
        uint256 snapshot = vm.snapshotState();
        vm.warp(END - NOTICE - escrow.minWindow());
        _giveNotice(writer);
        vm.warp(END);
        _assertNotRescinded(WRITER);

        vm.revertToState(snapshot);
        vm.warp(END - NOTICE - escrow.minWindow() - 1);
        _giveNotice(writer);
        vm.warp(END);
        _record();
    }

    function test_anAgentThatIsRescindingCannotTakeARole() public {
        _giveNotice(writer);
        Terms memory t = world.jointTerms(Mode.Operator);
        t.document = "another";
        vm.expectRevert(abi.encodeWithSelector(IPacts.NoAgentPact.selector, writer, MAIN, ownPact));
        world.open(t);
    }

    function test_anEndThatTheOtherSideChoseIsNoBreach() public {
        _giveNotice(world.account("sponsor"));
        _skip(NOTICE);
        _assertNotRescinded(WRITER);
    }

    function test_aCancelledAgentPactCountsOnlyOnceCoverBegins() public {
        vm.warp(START);
        vm.prank(writer);
        escrow.cancel(ownPact);
        vm.warp(COVER - 1);
        _assertNotRescinded(WRITER);
        vm.warp(COVER);
        _record();
    }

    function test_comesTooLateAfterTheRelease() public {
        _giveNotice(writer);
        vm.warp(END + CLAIM_WINDOW);
        escrow.release(pact, WRITER);
        _assertNotRescinded(WRITER);
    }

    function test_refusesTheOperatorALoyalAgentAndAnUnknownTenure() public {
        _assertNotRescinded(OPERATOR);
        _assertNotRescinded(WRITER);
        vm.expectRevert(abi.encodeWithSelector(IPacts.UnknownTenure.selector, 4));
        escrow.recordRescission(pact, 4);
    }

    function _giveNotice(address party) private {
        vm.prank(party);
        escrow.giveNotice(ownPact);
    }

    function _leaveWithNotice() private {
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, true);
    }

    function _record() private {
        vm.assertTrue(escrow.getPledge(pact, WRITER).rescinded);
        escrow.recordRescission(pact, WRITER);
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.penalty, 100e6);
    }

    function _assertNotRescinded(uint16 tenure) private {
        vm.assertFalse(escrow.getPledge(pact, tenure).rescinded);
        vm.expectRevert(abi.encodeWithSelector(IRoles.NotRescinded.selector, tenure));
        escrow.recordRescission(pact, tenure);
    }
}
