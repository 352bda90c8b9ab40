// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Terms} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {
    APPEAL_DEPOSIT,
    ARRIVAL,
    BOND,
    CAUSAL,
    CLAIM_DEPOSIT,
    FUNDS,
    INTERFACE,
    OPERATOR_ONLY,
    OVERLAP,
    rejected,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

/// @notice Claims on a pooled bond, to which the operator contributes 2,000.
contract SettlePooledTest is Fixture {
    function setUp() public {
        _activePact(Mode.Pooled);
    }

    function test_aSlashFallsProRataAndOpensNoClawback() public {
        _uphold(CAUSAL);
        _assertBond(operator, FUNDS - 2000e6, 1000e6);
        _assertBond(researcher, FUNDS - 4000e6, 2000e6);
        _assertBond(summarizer, FUNDS - 3000e6, 1500e6);
        _assertBond(writer, FUNDS - 1000e6, 500e6);
        _assertBond(client, FUNDS + 5000e6, 0);
        _assertOpenCases(0);
    }

    function test_theOperatorRuleReachesOnlyTheOperatorsContribution() public {
        _uphold(OPERATOR_ONLY);
        _assertBond(operator, FUNDS - 2000e6, 0);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        _assertBond(client, FUNDS + 2000e6, 0);
    }

    function test_anEmptyPledgeHoldsUpNoSlash() public {
        _uphold(OPERATOR_ONLY);
        _uphold(INTERFACE);
        _assertBond(researcher, FUNDS - 4000e6, 3000e6);
        _assertBond(summarizer, FUNDS - 3000e6, 2250e6);
        _assertBond(writer, FUNDS - 1000e6, 750e6);
        _assertBond(client, FUNDS + 4000e6, 0);
    }

    function test_paysWhatIsLeftAndThenNothing() public {
        _uphold(INTERFACE);
        for (uint256 i; i < 3; ++i) {
            _uphold(CAUSAL);
        }
        _assertBond(client, FUNDS + BOND, 0);
        _assertBond(operator, FUNDS - 2000e6, 0);
        _assertBond(writer, FUNDS - 1000e6, 0);
    }

    function test_fallsOnlyOnThoseLiable() public {
        world.replace(pact, 2, newcomer, 0);
        _skip(1);
        _uphold(CAUSAL);
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
        _assertBond(newcomer, FUNDS - 1000e6, 500e6);
    }

    function test_anArrivalBearsOnlyRunsThatBeganOnceItHadCome() public {
        uint40 swapped = _now();
        world.replace(pact, 2, newcomer, OVERLAP);
        _skip(1);
        _fileAt(CAUSAL, swapped - 1);
        _assertLiable("1 2 3");
        _fileAt(CAUSAL, swapped);
        _assertLiable("1 2 3 4");
    }

    function test_roundedSharesAddUp() public {
        world.replace(pact, 2, newcomer, OVERLAP);
        _skip(1);
        _uphold(CAUSAL);

        uint256 left;
        for (uint16 tenure; tenure <= ARRIVAL; ++tenure) {
            left += world.pledged(pact, tenure);
        }
        vm.assertEq(left, 6000e6);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_stakeAddedAfterTheIncidentBearsNoSlash() public {
        Terms memory t = world.nextTerms(pact);
        (t.bond, t.roles[2].pledge) = (BOND + 8000e6, 9000e6);
        world.amend(t);
        _uphold(CAUSAL);
        _assertBond(writer, FUNDS - 9000e6, 8500e6);
        _assertBond(researcher, FUNDS - 4000e6, 2000e6);
    }

    function test_aContributorMayAppealAndForfeitsToTheCounterparty() public {
        _file(CAUSAL);
        _decide(upheld());
        _appeal(writer);
        _resolve(upheld());
        _assertBond(writer, FUNDS - 1000e6 - APPEAL_DEPOSIT, 500e6);
        _assertBond(client, FUNDS + 5000e6 + APPEAL_DEPOSIT, 0);
    }

    function test_aContributorThatWinsGetsItsDepositBack() public {
        _file(CAUSAL);
        _decide(upheld());
        _appeal(writer);
        _resolve(rejected());
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
        _assertBond(operator, FUNDS - 2000e6 + CLAIM_DEPOSIT, 2000e6);
    }

    function test_nobodyMayAppealWhomTheSlashDoesNotReach() public {
        bytes memory reason = abi.encodePacked(ICases.NothingToAppeal.selector);
        _file(CAUSAL);
        _decide(upheld());
        vm.expectRevert(reason);
        _appeal(newcomer);

        _file(OPERATOR_ONLY);
        _decide(upheld());
        vm.expectRevert(reason);
        _appeal(writer);
    }

    function test_onlyTheCounterpartyCanConcede() public {
        _file(CAUSAL);
        vm.expectRevert(abi.encodePacked(ICases.PooledOperatorCannotConcede.selector));
        _concede(operator);
        _concede(client);
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
    }

    function _uphold(uint8 predicate) private {
        _file(predicate);
        _resolve(upheld());
    }
}
