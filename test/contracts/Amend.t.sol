// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Phase, Terms} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {
    ANSWER,
    BOND,
    CAUSAL,
    CLAIM_DEPOSIT,
    CLAIM_WINDOW,
    COVER,
    END,
    FIRST_BLOCK,
    FUNDS,
    JOINT,
    MAIN,
    MIN_WINDOW,
    NOTICE,
    WRITER,
    blame,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract AmendTest is Fixture {
    uint40 private constant AMENDED = COVER + 1 days;

    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_aRenewalKeepsTheIdAndThePledges() public {
        Terms memory t = _next();
        t.term.length += 30 days;
        _nextBlock();
        _expectEvent();
        emit IPacts.PactAmended(pact, 2, END + 30 days, FIRST_BLOCK);
        world.amend(t);

        IPacts.PactView memory v = escrow.getPact(pact);
        vm.assertEq(v.version, 2);
        vm.assertEq(v.end, END + 30 days);
        _assertTenures(v.holders, "1 2 3");
        _assertBond(operator, FUNDS - BOND, BOND);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        (Terms memory stored, uint40 start) = escrow.getTerms(pact, 2);
        vm.assertEq(world.pactId(stored), world.pactId(t));
        vm.assertEq(start, AMENDED);
    }

    function test_raisesAtOnceAndLowersNothing() public {
        Terms memory t = _next();
        (t.bond, t.roles[0].pledge, t.roles[2].pledge) = (6000e6, 1000e6, 2500e6);
        world.amend(t);

        _assertBond(operator, FUNDS - BOND, BOND);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        _assertBond(writer, FUNDS - 2500e6, 2500e6);
    }

    function test_restoresASlashedPledge() public {
        _payClaim(CAUSAL);
        world.amend(_next());
        _assertBond(operator, FUNDS - BOND - 5000e6, BOND);
    }

    function test_reorderedRolesKeepTheirTenuresAndARenamedOneDoesNot() public {
        Terms memory t = _next();
        (t.roles[0], t.roles[1]) = (t.roles[1], t.roles[0]);
        t.roles[2].name = "editing";
        world.amend(t);

        _assertTenures(escrow.getPact(pact).holders, "2 1 4");
        _assertBond(writer, FUNDS - 2000e6, 2000e6);
    }

    function test_aDroppedAgentMustConsentAndStaysThroughItsTail() public {
        Terms memory t = _next();
        t.roles[2] = world.role("writing", newcomer, 1500e6);
        _assertRefused(t, abi.encodeWithSelector(ISignatures.MissingConsent.selector, writer));

        address[] memory signers = new address[](6);
        (signers[0], signers[1], signers[2]) = (operator, client, researcher);
        (signers[3], signers[4], signers[5]) = (summarizer, writer, newcomer);
        escrow.amend(t, world.consentsBy(t, signers));

        _assertBond(writer, FUNDS - 1000e6, 1000e6);
        _assertBond(newcomer, FUNDS - 1500e6, 1500e6);
        IPacts.PledgeView memory dropped = escrow.getPledge(pact, WRITER);
        vm.assertEq(dropped.pledge.end, AMENDED);
        vm.assertEq(dropped.tailEnd, AMENDED + CLAIM_WINDOW);

        _skip(1);
        _fileAt(CAUSAL, AMENDED - 1);
        _assertLiable("1 2 3");
        _fileAt(CAUSAL, AMENDED);
        _assertLiable("1 2 4");
    }

    function test_aLeaverHasNoSayAndIsNotBound() public {
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, true);
        Terms memory t = _next();
        t.roles[2] = world.role("writing", newcomer, 1000e6);
        (t.exitPenaltyBps, t.term.notice) = (10_000, MIN_WINDOW);
        world.amend(t);

        _skip(1);
        _file(CAUSAL);
        _assertLiable("1 2 4");
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, AMENDED);
    }

    function test_aDroppedAgentsPenaltyIsTheOneThatItSigned() public {
        bytes32 ownPact = world.agentPactOf(writer);
        vm.prank(writer);
        escrow.giveNotice(ownPact);
        _skip(NOTICE + MIN_WINDOW + 1);
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, true);
        Terms memory t = _next();
        t.roles[2] = world.role("writing", newcomer, 1000e6);
        t.exitPenaltyBps = 10_000;
        world.amend(t);

        escrow.recordRescission(pact, WRITER);
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.penalty, 100e6);
    }

    function test_aConsentCannotUndoALaterExit() public {
        Terms memory t = _next();
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, true);
        vm.expectRevert(abi.encodeWithSelector(IPacts.AgentHasLeft.selector, WRITER));
        world.amend(t);
    }

    function test_theIncidentsTimeSelectsTheVersion() public {
        Terms memory t = _next();
        t.predicates[CAUSAL].slashBps = 100;
        (t.procedure.answer, t.procedure.claimDeposit) = (MIN_WINDOW, 7e6);
        world.amend(t);
        _skip(1);

        _fileAt(CAUSAL, AMENDED - 1);
        _assertClock(Phase.Answer, 1, _now() + ANSWER);
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
        _concede(operator);
        _assertBond(client, FUNDS + 5000e6, 0);

        _fileAt(CAUSAL, AMENDED);
        _assertClock(Phase.Answer, 1, _now() + MIN_WINDOW);
        _assertBond(client, FUNDS + 5000e6 - 7e6, 0);
        _concede(operator);
        _assertBond(client, FUNDS + 5100e6, 0);
    }

    function test_anOpenCaseKeepsItsPanel() public {
        _file(CAUSAL);
        Terms memory t = _next();
        t.panel = world.panel("new seat", 3);
        world.amend(t);
        _resolve(upheld());
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_anOpenCaseKeepsItsSecondPanelItsDepositAndItsClawback() public {
        _file(CAUSAL);
        Terms memory t = _next();
        t.secondPanel = world.panel("new arbiter", 1);
        uint96 deposit = t.procedure.appealDeposit;
        (t.procedure.appealDeposit, t.clawback) = (2 * deposit, false);
        world.amend(t);
        _decide(upheld());
        _appeal(operator);
        _assertBond(operator, FUNDS - BOND - deposit, BOND);
        _resolve(upheld());
        _assertBond(client, FUNDS + 5000e6 + deposit, 0);
        _assertLiable("1 2 3");
    }

    function test_anEarlierIncidentKeepsItsClawback() public {
        Terms memory t = _next();
        t.clawback = false;
        world.amend(t);
        _payClaim(CAUSAL);
        _assertLiable("1 2 3");
    }

    function test_stakeAddedAfterTheIncidentTakesNoAppealFromTheOperator() public {
        Terms memory t = _next();
        t.roles[2].pledge = 9000e6;
        world.amend(t);
        _payClaim(CAUSAL);
        _decide(blame(WRITER, 10_000));
        _appeal(operator);
        _assertBond(operator, FUNDS - BOND - t.procedure.appealDeposit, 5000e6);
    }

    function test_doesNotProlongATenureThatHasEnded() public {
        world.replace(pact, 2, newcomer, 0);
        uint40 left = _now();
        _skip(1 days);
        world.amend(world.nextTerms(pact));
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, left);
    }

    function test_stakeAddedAfterTheIncidentBearsNoClawback() public {
        Terms memory t = _next();
        t.roles[2].pledge = 9000e6;
        world.amend(t);
        _payClaim(CAUSAL);
        _resolve(blame(WRITER, 10_000));
        _assertBond(writer, FUNDS - 9000e6, 8000e6);
    }

    function test_stakeAddedAfterTheIncidentsBearsNoSlash() public {
        Terms memory t = _next();
        t.bond = 30_000e6;
        world.amend(t);
        for (uint256 i; i < 3; ++i) {
            _payClaim(CAUSAL);
        }
        _assertBond(operator, FUNDS - 30_000e6, 20_000e6);
        _assertBond(client, FUNDS + BOND, 0);
    }

    function test_anIncidentStaysLockedThoughItsPredicateMoves() public {
        _file(CAUSAL);
        Terms memory t = _next();
        (t.predicates[CAUSAL], t.predicates[JOINT]) = (t.predicates[JOINT], t.predicates[CAUSAL]);
        world.amend(t);
        _skip(1);

        _refuses(client, abi.encodeWithSelector(ICases.AlreadyFiled.selector, caseId));
        escrow.file(pact, JOINT, bytes32(uint256(1)), AMENDED);
    }

    function test_refusesToChangeWhatIsFixed() public {
        Terms memory t = _next();
        t.counterparty.name = "other";
        _assertFixed(t, "counterparty");
        t = _next();
        t.promisor.owner = stranger;
        _assertFixed(t, "promisor");
        t = _next();
        (t.mode, t.clawback) = (Mode.Pooled, false);
        _assertFixed(t, "mode");
        t = world.nextTerms(world.agentPactOf(writer));
        t.jointWork = false;
        _assertFixed(t, "jointWork");
    }

    function test_refusesAllButTheNextVersion() public {
        Terms memory t = _next();
        t.version = 3;
        _assertRefused(t, abi.encodeWithSelector(IPacts.WrongVersion.selector, 3, 2));
        t.version = 2;
        world.amend(t);
        _assertRefused(t, abi.encodeWithSelector(IPacts.WrongVersion.selector, 2, 3));
    }

    function test_theNewEndMustLieAhead() public {
        Terms memory t = _next();
        t.term.length = 1 days;
        _assertRefused(t, abi.encodeWithSelector(IPacts.TermInThePast.selector, AMENDED));
        ++t.term.length;
        world.amend(t);
        vm.assertEq(escrow.getPact(pact).end, AMENDED + 1);
    }

    function test_refusesAPactUnderNotice() public {
        vm.prank(client);
        escrow.giveNotice(pact);
        _assertRefused(_next(), abi.encodeWithSelector(IPacts.NoticeGiven.selector, AMENDED + NOTICE));
    }

    function test_needsAnActivePact() public {
        vm.warp(COVER - 1);
        _assertRefused(_next(), _wrongStatus(IPacts.Status.CoolingOff, IPacts.Status.Active));
        vm.warp(END);
        _assertRefused(_next(), _wrongStatus(IPacts.Status.Ended, IPacts.Status.Active));
        vm.warp(END - 1);
        world.amend(_next());
        vm.assertEq(escrow.getPact(pact).version, 2);
    }

    function test_checksTheTermsAsAnOpeningDoes() public {
        Terms memory t = _next();
        t.procedure.appeal = 1;
        _assertRefused(t, abi.encodeWithSelector(IPacts.WindowTooShort.selector, "appeal", 1, MIN_WINDOW));
        t = _next();
        t.roles[2].agentPact = 0;
        _assertRefused(t, abi.encodeWithSelector(IPacts.NoAgentPact.selector, writer, MAIN, 0));
        t = _next();
        t.roles[2].pledge = FUNDS + 1;
        _assertRefused(t, _tooLittleFree(writer, FUNDS - 1000e6 + 1, FUNDS - 1000e6));

        t = _next();
        vm.expectRevert(abi.encodeWithSelector(ISignatures.MissingConsent.selector, operator));
        escrow.amend(t, new Consent[](0));
    }

    function _next() private view returns (Terms memory) {
        return world.nextTerms(pact);
    }

    function _assertFixed(Terms memory t, string memory field) private {
        _assertRefused(t, abi.encodeWithSelector(IPacts.CannotAmend.selector, field));
    }

    function _assertRefused(Terms memory t, bytes memory reason) private {
        vm.expectRevert(reason);
        world.amend(t);
    }
}
