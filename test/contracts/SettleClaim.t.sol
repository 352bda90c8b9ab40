// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Mode, Outcome, Payment, Phase, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {
    ANSWER,
    APPEAL,
    BOND,
    BOTH_ROUNDS,
    CAUSAL,
    CLAIM_DEPOSIT,
    COOLING_OFF,
    FIRST_BLOCK,
    FUNDS,
    INTERFACE,
    JOINT,
    OPERATOR,
    OPERATOR_ONLY,
    bondId,
    paidBy,
    rejected,
    unpaid,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract SettleClaimTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_anUpheldClaimPaysTheCounterpartyAndOpensTheClawback() public {
        _file(CAUSAL);
        _decide(upheld());
        _skip(APPEAL);
        uint256 held = usdc.balanceOf(address(escrow));
        _nextBlock();
        _expectEvent();
        emit IBonds.BondChanged(bondId(client), IBonds.BondChange.Credited, CLAIM_DEPOSIT, pact, FIRST_BLOCK);
        _expectEvent();
        emit IBonds.BondChanged(bondId(client), IBonds.BondChange.Credited, 5000e6, pact, FIRST_BLOCK + 1);
        _expectClosed(Outcome.Upheld, paidBy(OPERATOR, 5000e6), FIRST_BLOCK);
        _expectEvent();
        emit ICases.ClawbackOpened(pact, caseId, FIRST_BLOCK + 1);
        escrow.settle(pact, caseId);

        _assertBond(client, FUNDS + 5000e6, 0);
        _assertBond(operator, FUNDS - BOND, 5000e6);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        vm.assertEq(usdc.balanceOf(address(escrow)), held);
        vm.expectRevert(_wrongPhase(Phase.Answer, Phase.Due, _now() + ANSWER));
        escrow.settle(pact, caseId);
    }

    function test_aRejectedClaimForfeitsItsDeposit() public {
        _file(CAUSAL);
        _decide(rejected());
        _nextBlock();
        _skip(APPEAL);
        _expectEvent();
        emit ICases.DepositForfeited(pact, caseId, bondId(client), bondId(operator), CLAIM_DEPOSIT, FIRST_BLOCK);
        _expectClosed(Outcome.Rejected, unpaid(), FIRST_BLOCK + 1);
        escrow.settle(pact, caseId);

        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
        _assertBond(operator, FUNDS - BOND + CLAIM_DEPOSIT, BOND);
        vm.expectRevert(abi.encodeWithSelector(ICases.CaseNotOpen.selector, caseId));
        escrow.settle(pact, caseId);
    }

    function test_waitsForTheAppealWindow() public {
        _file(CAUSAL);
        _decide(upheld());
        _skip(APPEAL - 1);
        vm.expectRevert(_wrongPhase(Phase.Appeal, Phase.Due, _now() + 1));
        escrow.settle(pact, caseId);
    }

    function test_waitsForBothPanelsBeforeALapse() public {
        _file(CAUSAL);
        _skip(BOTH_ROUNDS - 1);
        vm.expectRevert(_wrongPhase(Phase.Vote, Phase.Due, _now() + 1));
        escrow.settle(pact, caseId);
    }

    function test_paysAShareOfTheNominalBondCappedByWhatIsLeft() public {
        _uphold(CAUSAL);
        _uphold(INTERFACE);
        _assertBond(client, FUNDS + 7000e6, 0);

        _uphold(CAUSAL);
        _assertBond(client, FUNDS + BOND, 0);
        vm.assertEq(world.caseOf(pact, caseId).filing.amount, 3000e6);

        _uphold(CAUSAL);
        _assertBond(client, FUNDS + BOND, 0);
        _assertBond(operator, FUNDS - BOND, 0);
        _assertOpenCases(3);
    }

    function test_theOperatorRuleOpensNoClawback() public {
        _uphold(OPERATOR_ONLY);
        _assertBond(client, FUNDS + 5000e6, 0);
        _assertOpenCases(0);
    }

    function test_termsWithoutClawbackReachNoAgentAndTheAmountRoundsDown() public {
        Terms memory t = world.nextTerms(pact);
        (t.clawback, t.bond) = (false, 39);
        world.amend(t);
        _skip(1);
        _file(JOINT);
        _assertLiable("");
        _resolve(upheld());
        _assertBond(client, FUNDS + 1, 0);
        _assertOpenCases(0);
    }

    function test_anAgentPactPaysFromItsOwnPledgeAlone() public {
        pact = world.open(world.agentTerms(writer));
        _skip(COOLING_OFF + 1);
        _uphold(0);
        _assertBond(client, FUNDS + 2000e6, 0);
        _assertBond(writer, FUNDS - BOND - 1000e6, 8000e6 + 1000e6);
        vm.assertEq(world.pledged(pact, 0), 8000e6);
        _assertOpenCases(0);
    }

    function _uphold(uint8 predicate) private {
        _file(predicate);
        _resolve(upheld());
    }

    function _expectClosed(Outcome outcome, Payment[] memory payments, uint40 previous) private {
        _expectEvent();
        emit ICases.CaseClosed(pact, caseId, CaseKind.Claim, outcome, ICases.Closing.Ruling, payments, previous);
    }
}
