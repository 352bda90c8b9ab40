// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Phase, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {
    ANSWER,
    CAUSAL,
    CLAIM_DEPOSIT,
    CLAIM_WINDOW,
    COOLING_OFF,
    COVER,
    END,
    FIRST_BLOCK,
    FUNDS,
    INTERFACE,
    JOINT,
    bondId
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract FileTest is Fixture {
    bytes32 private constant INCIDENT = keccak256("run 19");

    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_takesTheDepositAndOpensTheAnswerWindow() public {
        caseId = keccak256(abi.encode(pact, "interface", INCIDENT));
        vm.assertFalse(escrow.isFiled(pact, caseId));
        _nextBlock();
        _expectEvent();
        emit IBonds.BondChanged(bondId(client), IBonds.BondChange.Deposited, CLAIM_DEPOSIT, pact, FIRST_BLOCK);
        _expectEvent();
        emit ICases.ClaimFiled(pact, caseId, 1, INTERFACE, INCIDENT, COVER, FIRST_BLOCK);
        vm.assertEq(_claim(INTERFACE, COVER), caseId);

        vm.assertTrue(escrow.isFiled(pact, caseId));
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
        _assertClock(Phase.Answer, 1, _now() + ANSWER);
        _assertLiable("1 2 3");
    }

    function test_aClaimIsNeverFree() public {
        _drain(client, CLAIM_DEPOSIT - 1);
        vm.expectRevert(_tooLittleFree(client, CLAIM_DEPOSIT, CLAIM_DEPOSIT - 1));
        _claim(CAUSAL, COVER);
    }

    function test_refusesAllButTheCounterparty() public {
        _refuses(operator, abi.encodeWithSelector(IPacts.NotTheCounterparty.selector, operator, client));
        escrow.file(pact, CAUSAL, INCIDENT, COVER);
    }

    function test_coverRunsFromTheCoolingOffToTheEnd() public {
        vm.expectRevert(abi.encodeWithSelector(ICases.NotCovered.selector, COVER - 1, COVER, END));
        _claim(CAUSAL, COVER - 1);
        _fileAt(CAUSAL, COVER);

        vm.warp(END + 1);
        vm.expectRevert(abi.encodeWithSelector(ICases.NotCovered.selector, END, COVER, END));
        _claim(CAUSAL, END);
        _fileAt(CAUSAL, END - 1);
        _assertOpenCases(2);
    }

    function test_theIncidentIsStrictlyPast() public {
        uint40 time = _now();
        vm.expectRevert(abi.encodeWithSelector(ICases.IncidentNotPast.selector, time));
        _claim(CAUSAL, time);
        _skip(1);
        _claim(CAUSAL, time);
        _assertOpenCases(1);
    }

    function test_theClaimWindowRunsFromTheIncident() public {
        vm.warp(COVER + CLAIM_WINDOW - 1);
        _claim(CAUSAL, COVER);
        _skip(1);
        vm.expectRevert(abi.encodeWithSelector(ICases.ClaimWindowClosed.selector, COVER + CLAIM_WINDOW));
        _claim(JOINT, COVER);
    }

    function test_locksTheIncidentForItsPredicateWhateverComesOfIt() public {
        caseId = _claim(CAUSAL, COVER);
        bytes memory reason = abi.encodeWithSelector(ICases.AlreadyFiled.selector, caseId);
        vm.expectRevert(reason);
        _claim(CAUSAL, COVER + 1);

        _concede(client);
        vm.expectRevert(reason);
        _claim(CAUSAL, COVER);

        _claim(JOINT, COVER);
        _assertOpenCases(1);
    }

    function test_aCasesIdDoesNotDependOnTheOrderOfFiling() public {
        uint256 snapshot = vm.snapshotState();
        bytes32 first = _claim(CAUSAL, COVER);
        vm.revertToState(snapshot);

        _file(CAUSAL);
        vm.expectRevert(abi.encodeWithSelector(ICases.CaseNotOpen.selector, first));
        escrow.settle(pact, first);
        vm.assertEq(_claim(CAUSAL, COVER), first);
    }

    function test_aClosedCasesIdDoesNotReachTheCaseThatTookItsPlace() public {
        bytes32 closed = _file(CAUSAL);
        _concede(client);
        _file(CAUSAL);
        _refuses(operator, abi.encodeWithSelector(ICases.CaseNotOpen.selector, closed));
        escrow.concede(pact, closed);
    }

    function test_refusesAnUnknownPredicate() public {
        vm.expectRevert(abi.encodeWithSelector(ICases.UnknownPredicate.selector, 5, 5));
        _claim(5, COVER);
    }

    function test_refusesAPactWithNoJury() public {
        Terms memory t = world.agentTerms(writer);
        t.bond = 0;
        delete t.panel;
        delete t.secondPanel;
        pact = world.open(t);
        _skip(COOLING_OFF + 1);
        vm.expectRevert(abi.encodePacked(ICases.NoJury.selector));
        _claim(0, _now() - 1);
    }

    function _claim(uint8 predicate, uint40 time) private returns (bytes32) {
        vm.prank(client);
        return escrow.file(pact, predicate, INCIDENT, time);
    }
}
