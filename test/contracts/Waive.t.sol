// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Mode, Outcome} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {BOND, CAUSAL, FIRST_BLOCK, FUNDS, JOINT, RESEARCHER, blame, rejected, unpaid} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract WaiveTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
        _payClaim(CAUSAL);
    }

    function test_closesTheClawbackAndTakesNothing() public {
        _nextBlock();
        _expectEvent();
        emit ICases.CaseClosed(
            pact, caseId, CaseKind.Clawback, Outcome.Rejected, ICases.Closing.Concession, unpaid(), FIRST_BLOCK
        );
        _waive();

        _assertOpenCases(0);
        _assertBond(operator, FUNDS - BOND, 5000e6);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_setsAsideARulingForTheOperator() public {
        _decide(blame(RESEARCHER, 10_000));
        _waive();
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
    }

    function test_returnsAnAgentsAppealDeposit() public {
        _decide(blame(RESEARCHER, 10_000));
        _appeal(researcher);
        _waive();
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        _assertBond(operator, FUNDS - BOND, 5000e6);
    }

    function test_forfeitsTheOperatorsAppealDeposit() public {
        _decide(rejected());
        _appeal(operator);
        _waive();
        _assertBond(operator, FUNDS - BOND - 200e6, 5000e6);
        _assertBond(researcher, FUNDS - 4000e6 + 100e6, 4000e6);
        _assertBond(summarizer, FUNDS - 3000e6 + 75e6, 3000e6);
        _assertBond(writer, FUNDS - 1000e6 + 25e6, 1000e6);
    }

    function test_closesALapsedClawback() public {
        _finish();
        _assertOpenCases(1);
        _waive();
        _assertOpenCases(0);
    }

    function test_refusesAllButTheOperator() public {
        _refuses(researcher, abi.encodeWithSelector(IPacts.NotThePromisor.selector, researcher, operator));
        escrow.waive(pact, caseId);
    }

    function test_refusesAClaim() public {
        _file(JOINT);
        _refuses(operator, abi.encodeWithSelector(ICases.WrongCaseKind.selector, CaseKind.Claim));
        escrow.waive(pact, caseId);
    }

    function _waive() private {
        vm.prank(operator);
        escrow.waive(pact, caseId);
    }
}
