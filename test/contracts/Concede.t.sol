// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Mode, Outcome, Payment, Phase} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {
    ANSWER,
    APPEAL_DEPOSIT,
    BOND,
    BOTH_ROUNDS,
    CAUSAL,
    CLAIM_DEPOSIT,
    FIRST_BLOCK,
    FUNDS,
    OPERATOR,
    paidBy,
    unpaid,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract ConcedeTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
        _file(CAUSAL);
    }

    function test_theOperatorPaysAtOnceAndTheClawbackOpens() public {
        _expectClosed(Outcome.Upheld, 5000e6);
        _concede(operator);
        _assertBond(client, FUNDS + 5000e6, 0);
        _assertBond(operator, FUNDS - BOND, 5000e6);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        _assertClock(Phase.Answer, 1, _now() + ANSWER);
    }

    function test_theCounterpartyForfeitsItsDeposit() public {
        _expectClosed(Outcome.Rejected, 0);
        _concede(client);
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
        _assertBond(operator, FUNDS - BOND + CLAIM_DEPOSIT, BOND);
        vm.expectRevert(abi.encodeWithSelector(ICases.CaseNotOpen.selector, caseId));
        _concede(client);
    }

    function test_anAppellantThatConcedesForfeitsItsDeposit() public {
        _decide(upheld());
        _appeal(operator);
        _concede(operator);
        _assertBond(client, FUNDS + 5000e6 + APPEAL_DEPOSIT, 0);
        _assertBond(operator, FUNDS - BOND - APPEAL_DEPOSIT, 5000e6);
    }

    function test_anAppellantGetsItsDepositBackIfTheOtherSideConcedes() public {
        _decide(upheld());
        _appeal(operator);
        _concede(client);
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
        _assertBond(operator, FUNDS - BOND + CLAIM_DEPOSIT, BOND);
    }

    function test_aLapsedClaimsDepositIsNotPaidOutAgain() public {
        _finish();
        uint256 snapshot = vm.snapshotState();
        _concede(client);
        _assertBond(client, FUNDS, 0);
        _assertBond(operator, FUNDS - BOND, BOND);
        vm.revertToState(snapshot);

        _concede(operator);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_theClawbackOfALapsedClaimHasNotLapsed() public {
        _finish();
        _concede(operator);
        _skip(BOTH_ROUNDS);
        _assertClock(Phase.Due, 2, _now());
    }

    function test_refusesAnAgent() public {
        vm.expectRevert(abi.encodeWithSelector(IPacts.NotAParty.selector, writer));
        _concede(writer);
    }

    function test_refusesAClawback() public {
        _concede(operator);
        vm.expectRevert(abi.encodeWithSelector(ICases.WrongCaseKind.selector, CaseKind.Clawback));
        _concede(operator);
    }

    function _expectClosed(Outcome outcome, uint96 paid) private {
        _nextBlock();
        // A rejection's forfeit is the block's first event.
        (Payment[] memory payments, uint40 previous) =
            outcome == Outcome.Upheld ? (paidBy(OPERATOR, paid), FIRST_BLOCK) : (unpaid(), FIRST_BLOCK + 1);
        _expectEvent();
        emit ICases.CaseClosed(pact, caseId, CaseKind.Claim, outcome, ICases.Closing.Concession, payments, previous);
    }
}
