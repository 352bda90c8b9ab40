// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Phase, Terms} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {
    ANSWER,
    APPEAL,
    APPEAL_DEPOSIT,
    BOND,
    CAUSAL,
    CLAIM_DEPOSIT,
    COOLING_OFF,
    FIRST_BLOCK,
    FUNDS,
    MAIN,
    SECOND_ANSWER,
    SECOND_VOTE,
    VOTE,
    bondId,
    rejected,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {Wallet} from "./support/Wallet.sol";

contract AppealClaimTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
        _file(CAUSAL);
    }

    function test_takesTheDepositAndStartsTheSecondRoundOnce() public {
        _decide(upheld());
        _skip(1 hours);
        _nextBlock();
        _expectEvent();
        emit ICases.Appealed(pact, caseId, bondId(operator), FIRST_BLOCK);
        _appeal(operator);

        _assertBond(operator, FUNDS - BOND - APPEAL_DEPOSIT, BOND);
        _assertClock(Phase.Answer, 2, _now() + SECOND_ANSWER);
        vm.expectRevert(_wrongPhase(Phase.Answer, Phase.Appeal, _now() + SECOND_ANSWER));
        _appeal(operator);
    }

    function test_worksOnlyInTheAppealWindow() public {
        vm.expectRevert(_wrongPhase(Phase.Answer, Phase.Appeal, _now() + ANSWER));
        _appeal(operator);

        _decide(upheld());
        uint40 deadline = _now() + APPEAL;
        vm.warp(deadline);
        vm.expectRevert(_wrongPhase(Phase.Due, Phase.Appeal, deadline));
        _appeal(operator);
        vm.warp(deadline - 1);
        _appeal(operator);
        _assertClock(Phase.Answer, 2, deadline - 1 + SECOND_ANSWER);
    }

    function test_theSecondRulingIsFinal() public {
        _skip(ANSWER + VOTE);
        _decide(upheld());
        vm.expectRevert(_wrongPhase(Phase.Due, Phase.Appeal, _now()));
        _appeal(operator);
    }

    function test_onlyTheLoserMay() public {
        bytes memory reason = abi.encodePacked(ICases.NothingToAppeal.selector);
        _decide(upheld());
        vm.expectRevert(reason);
        _appeal(client);
        vm.expectRevert(reason);
        _appeal(writer);
        world.fund(operator, "other", APPEAL_DEPOSIT);
        _refuses(operator, reason);
        escrow.appeal(pact, caseId, "other");

        _file(CAUSAL);
        _decide(rejected());
        vm.expectRevert(reason);
        _appeal(operator);
    }

    function test_needsTheDeposit() public {
        _decide(upheld());
        _drain(operator, APPEAL_DEPOSIT - 1);
        vm.expectRevert(_tooLittleFree(operator, APPEAL_DEPOSIT, APPEAL_DEPOSIT - 1));
        _appeal(operator);
    }

    function test_anOperatorThatWinsGetsItsDepositAndTheClaims() public {
        _decide(upheld());
        _appeal(operator);
        _resolve(rejected());
        _assertBond(operator, FUNDS - BOND + CLAIM_DEPOSIT, BOND);
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
    }

    function test_anOperatorThatLosesForfeitsItsDeposit() public {
        _decide(upheld());
        _appeal(operator);
        _resolve(upheld());
        _assertBond(operator, FUNDS - BOND - APPEAL_DEPOSIT, 5000e6);
        _assertBond(client, FUNDS + 5000e6 + APPEAL_DEPOSIT, 0);

        // The clawback starts clean, and pays out neither deposit again.
        _resolve(rejected());
        _assertBond(operator, FUNDS - BOND - APPEAL_DEPOSIT, 5000e6);
        _assertBond(client, FUNDS + 5000e6 + APPEAL_DEPOSIT, 0);
    }

    function test_aCounterpartyThatWinsGetsBothDepositsBack() public {
        _decide(rejected());
        _appeal(client);
        _resolve(upheld());
        _assertBond(client, FUNDS + 5000e6, 0);
        _assertBond(operator, FUNDS - BOND, 5000e6);
    }

    function test_aCounterpartyThatLosesForfeitsBoth() public {
        _decide(rejected());
        _appeal(client);
        _resolve(rejected());
        _assertBond(client, FUNDS - 250e6, 0);
        _assertBond(operator, FUNDS - BOND + 250e6, BOND);
    }

    function test_withNoSecondRulingTheFirstStandsAndTheDepositReturns() public {
        _decide(upheld());
        _appeal(operator);
        uint40 due = _now() + SECOND_ANSWER + SECOND_VOTE;
        vm.warp(due - 1);
        vm.expectRevert(_wrongPhase(Phase.Vote, Phase.Due, due));
        escrow.settle(pact, caseId);

        vm.warp(due);
        escrow.settle(pact, caseId);
        _assertBond(operator, FUNDS - BOND, 5000e6);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_aContractWalletCanFileAnswerAndAppeal() public {
        Wallet wallet = new Wallet(client);
        world.fund(address(wallet), MAIN, 250e6);
        Terms memory t = world.agentTerms(writer);
        t.counterparty.owner = address(wallet);
        Consent[] memory consents = world.consents(t);
        consents[1].signature = world.sign(client, world.consentDigest(t, consents[1]));
        pact = escrow.open(t, consents);
        _skip(COOLING_OFF + 1);

        caseId = keccak256(abi.encode(pact, "accuracy", bytes32(0)));
        _execute(wallet, abi.encodeCall(escrow.file, (pact, 0, 0, _now() - 1)));
        _execute(wallet, abi.encodeCall(escrow.answer, (pact, caseId, 0)));
        _decide(rejected());
        _execute(wallet, abi.encodeCall(escrow.appeal, (pact, caseId, MAIN)));
        _resolve(upheld());
        _assertBond(address(wallet), 2250e6, 0);
    }

    function _execute(Wallet wallet, bytes memory data) private {
        vm.prank(client);
        wallet.execute(address(escrow), data);
    }
}
