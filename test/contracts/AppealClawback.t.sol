// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Terms} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {
    APPEAL_DEPOSIT,
    ARRIVAL,
    BOND,
    CAUSAL,
    COVER,
    FUNDS,
    RESEARCHER,
    SUMMARIZER,
    WRITER,
    also,
    blame,
    rejected
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

/// @notice Appeals in the clawback of a claim that paid 2,000.
contract AppealClawbackTest is Fixture {
    uint96 private constant OPERATOR_FREE = FUNDS - BOND;

    function setUp() public {
        _deploy();
        Terms memory t = world.jointTerms(Mode.Operator);
        t.predicates[CAUSAL].slashBps = 2000;
        pact = world.open(t);
        vm.warp(COVER + 1 days);
        _payClaim(CAUSAL);
    }

    function test_nobodyMayWhomTheRulingCostsNothing() public {
        _decide(blame(RESEARCHER, 10_000));
        address[3] memory parties = [operator, client, writer];
        for (uint256 i; i < parties.length; ++i) {
            vm.expectRevert(abi.encodePacked(ICases.NothingToAppeal.selector));
            _appeal(parties[i]);
        }
    }

    function test_anAgentWhoseWeightFallsGetsItsDepositBack() public {
        _decide(blame(RESEARCHER, 10_000));
        _appeal(researcher);
        _resolve(also(blame(RESEARCHER, 2500), SUMMARIZER, 7500));
        _assertBond(researcher, FUNDS - 4000e6, 3500e6);
        _assertBond(summarizer, FUNDS - 3000e6, 1500e6);
        _assertBond(operator, OPERATOR_FREE + 2000e6, 8000e6);
    }

    function test_anAgentWhoseWeightStaysForfeitsToTheOperator() public {
        _decide(also(blame(RESEARCHER, 5000), SUMMARIZER, 5000));
        _appeal(researcher);
        _resolve(blame(RESEARCHER, 5000));
        _assertBond(researcher, FUNDS - 4000e6 - APPEAL_DEPOSIT, 3000e6);
        _assertBond(summarizer, FUNDS - 3000e6, 3000e6);
        _assertBond(operator, OPERATOR_FREE + 1000e6 + APPEAL_DEPOSIT, 8000e6);
    }

    function test_anAgentThatWasRightKeepsItsDepositThoughItsPledgeHidesTheGain() public {
        _decide(blame(WRITER, 10_000));
        _appeal(writer);
        _resolve(blame(WRITER, 6000));
        _assertBond(writer, FUNDS - 1000e6, 0);
    }

    function test_anAgentsWeightIsTheSumOverItsTenures() public {
        world.replace(pact, 2, researcher, 0);
        _skip(1);
        _payClaim(CAUSAL);
        _decide(also(blame(RESEARCHER, 5000), ARRIVAL, 1000));
        _appeal(researcher);
        _resolve(also(blame(RESEARCHER, 1000), ARRIVAL, 2000));
        _assertBond(researcher, FUNDS - 5000e6, 4400e6);
    }

    function test_anOperatorThatRecoversMoreGetsItsDepositBack() public {
        _decide(rejected());
        _appeal(operator);
        _resolve(blame(RESEARCHER, 1));
        _assertBond(operator, OPERATOR_FREE + 0.2e6, 8000e6);
    }

    function test_anOperatorThatWasRightKeepsItsDepositThoughAPledgeHidesTheGain() public {
        _decide(blame(WRITER, 6000));
        _appeal(operator);
        _resolve(blame(WRITER, 10_000));
        _assertBond(operator, OPERATOR_FREE + 1000e6, 8000e6);
    }

    function test_anOperatorGainsWhenTheSameWeightMovesToADeeperPledge() public {
        _decide(blame(WRITER, 10_000));
        _appeal(operator);
        _resolve(blame(RESEARCHER, 10_000));
        _assertBond(operator, OPERATOR_FREE + 2000e6, 8000e6);
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
    }

    function test_anOperatorThatGainsNothingForfeitsToTheLiableAgentsProRata() public {
        _decide(blame(RESEARCHER, 5000));
        _appeal(operator);
        _resolve(blame(RESEARCHER, 5000));
        _assertBond(operator, OPERATOR_FREE + 1000e6 - APPEAL_DEPOSIT, 8000e6);
        _assertBond(researcher, FUNDS - 4000e6 + 100e6, 3000e6);
        _assertBond(summarizer, FUNDS - 3000e6 + 75e6, 3000e6);
        _assertBond(writer, FUNDS - 1000e6 + 25e6, 1000e6);
    }

    function test_anAgentsShareOfTheDepositFollowsWhatItSignedAndNotWhatItHasLeft() public {
        _resolve(blame(WRITER, 5000));
        _payClaim(CAUSAL);
        _decide(rejected());
        _appeal(operator);
        _resolve(rejected());
        _assertBond(writer, FUNDS - 1000e6 + 25e6, 0);
    }

    function test_theDepositReturnsIfNoAgentHadAnythingAtRisk() public {
        Terms memory t = world.nextTerms(pact);
        (t.roles[0].pledge, t.roles[1].pledge, t.roles[2].pledge, t.bond) = (0, 0, 0, 8000e6);
        world.amend(t);
        _skip(1);
        _payClaim(CAUSAL);
        _decide(rejected());
        _appeal(operator);
        _resolve(rejected());
        _assertBond(operator, OPERATOR_FREE, 6400e6);
    }

    function test_withNoSecondRulingTheFirstWeightsStand() public {
        _decide(blame(RESEARCHER, 10_000));
        _appeal(researcher);
        _finish();
        _assertBond(researcher, FUNDS - 4000e6, 2000e6);
        _assertBond(operator, OPERATOR_FREE + 2000e6, 8000e6);
    }
}
