// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Mode, Outcome, Payment, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {
    APPEAL,
    BOND,
    CAPABILITY,
    CAUSAL,
    FIRST_BLOCK,
    FUNDS,
    INTERFACE,
    JOINT,
    OPERATOR_ONLY,
    RESEARCHER,
    SUMMARIZER,
    WRITER,
    also,
    blame,
    bondId,
    rejected
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract SettleClawbackTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_creditsEachFaultsShareToTheOperator() public {
        _payClaim(INTERFACE);
        _decide(also(blame(RESEARCHER, 7000), SUMMARIZER, 3000));
        _skip(APPEAL);
        _nextBlock();
        Payment[] memory payments = new Payment[](2);
        (payments[0], payments[1]) = (Payment(RESEARCHER, 1400e6), Payment(SUMMARIZER, 600e6));
        _expectEvent();
        emit IBonds.BondChanged(bondId(operator), IBonds.BondChange.Credited, 2000e6, pact, FIRST_BLOCK);
        _expectEvent();
        emit ICases.CaseClosed(
            pact, caseId, CaseKind.Clawback, Outcome.Upheld, ICases.Closing.Ruling, payments, FIRST_BLOCK
        );
        escrow.settle(pact, caseId);

        _assertBond(researcher, FUNDS - 4000e6, 2600e6);
        _assertBond(summarizer, FUNDS - 3000e6, 2400e6);
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
        _assertBond(operator, FUNDS - BOND + 2000e6, 8000e6);
        _assertBond(client, FUNDS + 2000e6, 0);
        _assertOpenCases(0);
    }

    function test_theOperatorBearsAShortfallAndAnEmptyPledgeHoldsUpNothing() public {
        _payClaim(CAUSAL);
        _resolve(blame(WRITER, 10_000));
        _assertBond(writer, FUNDS - 1000e6, 0);

        _payClaim(CAUSAL);
        _resolve(also(blame(RESEARCHER, 5000), WRITER, 5000));
        _assertBond(researcher, FUNDS - 4000e6, 1500e6);
        _assertBond(operator, FUNDS - BOND + 3500e6, 0);
    }

    function test_sharesWhatTheClaimReallyPaid() public {
        _payClaim(OPERATOR_ONLY);
        _payClaim(INTERFACE);
        _payClaim(CAUSAL);
        _resolve(blame(RESEARCHER, 10_000));
        _assertBond(researcher, FUNDS - 4000e6, 1000e6);
    }

    function test_eachShareRoundsDownAndTheOperatorBearsTheDust() public {
        Terms memory t = world.nextTerms(pact);
        t.bond = 55;
        world.amend(t);
        _skip(1);
        _payClaim(CAPABILITY);
        _resolve(also(also(blame(RESEARCHER, 3333), SUMMARIZER, 3333), WRITER, 3333));
        _assertBond(writer, FUNDS - 1000e6, 1000e6 - 3);
        _assertBond(operator, FUNDS - BOND + 9, BOND - 11);
    }

    function test_aRejectedClawbackTakesNothingThoughItsPlaceHeldWeightsBefore() public {
        _payClaim(JOINT);
        _resolve(blame(RESEARCHER, 10_000));
        _payClaim(CAUSAL);
        _decide(rejected());
        vm.assertEq(world.caseOf(pact, caseId).faults.length, 0);
        _finish();
        _assertBond(researcher, FUNDS - 4000e6, 3500e6);
        _assertBond(operator, FUNDS - BOND + 500e6, 4500e6);
    }

    function test_oneVersionsCasesTakeNoMoreInAllThanItSigned() public {
        bytes32 first = _file(CAUSAL);
        _file(CAUSAL);
        _concede(operator);
        _resolve(blame(WRITER, 1200));
        world.amend(world.nextTerms(pact));
        _assertBond(writer, FUNDS - 1600e6, 1000e6);

        caseId = first;
        _concede(operator);
        _resolve(blame(WRITER, 10_000));
        _assertBond(writer, FUNDS - 1600e6, 600e6);
    }

    function testFuzz_neverRecoversMoreThanWasPaidOrPledged(uint16 first, uint16 second) public {
        first = 1 + first % 9999;
        second = 1 + second % (10_000 - first);
        _payClaim(CAUSAL);
        _resolve(also(blame(RESEARCHER, first), WRITER, second));

        uint256 fromResearcher = first < 8000 ? first * uint256(0.5e6) : 4000e6;
        uint256 fromWriter = second < 2000 ? second * uint256(0.5e6) : 1000e6;
        _assertBond(researcher, FUNDS - 4000e6, 4000e6 - fromResearcher);
        _assertBond(writer, FUNDS - 1000e6, 1000e6 - fromWriter);
        _assertBond(operator, FUNDS - BOND + fromResearcher + fromWriter, 5000e6);
    }
}
