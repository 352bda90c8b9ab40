// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Rule, Ruling, Vote} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {
    ANSWER,
    ARRIVAL,
    CAPABILITY,
    CAUSAL,
    INTERFACE,
    JOINT,
    OPERATOR,
    RESEARCHER,
    SUMMARIZER,
    WRITER,
    also,
    blame,
    rejected,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

/// @notice Which rulings `rule` accepts, given that enough seats signed them.
contract RuleWeightsTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_aRulingNeedsAnOutcome() public {
        _file(CAUSAL);
        Ruling memory empty;
        _assertRefused(empty, abi.encodePacked(ICases.NoOutcome.selector));
    }

    function test_anUpheldClawbackHasWeightsAndNothingElseHas() public {
        _file(CAUSAL);
        _assertRefused(blame(WRITER, 1), abi.encodeWithSelector(ICases.FaultsDoNotFitOutcome.selector, 1));
        _concede(operator);
        _assertRefused(also(rejected(), WRITER, 1), abi.encodeWithSelector(ICases.FaultsDoNotFitOutcome.selector, 1));
        _assertRefused(upheld(), abi.encodeWithSelector(ICases.FaultsDoNotFitOutcome.selector, 0));
    }

    function test_weightsAreSortedAndDistinctWithNoZeros() public {
        _payClaim(CAUSAL);
        bytes memory reason = abi.encodeWithSelector(ICases.FaultsNotCanonical.selector, SUMMARIZER);
        _assertRefused(blame(SUMMARIZER, 0), reason);
        _assertRefused(also(blame(WRITER, 1), SUMMARIZER, 1), reason);
        _assertRefused(also(blame(SUMMARIZER, 1), SUMMARIZER, 1), reason);
    }

    function test_weightsNameOnlyLiableAgents() public {
        world.replace(pact, 2, newcomer, 0);
        _skip(1);
        _payClaim(CAUSAL);
        _assertRefused(blame(OPERATOR, 1), abi.encodeWithSelector(ICases.NotLiable.selector, OPERATOR));
        _assertRefused(blame(WRITER, 1), abi.encodeWithSelector(ICases.NotLiable.selector, WRITER));
        _assertRefused(blame(5, 1), abi.encodeWithSelector(ICases.NotLiable.selector, 5));
        _assertAccepted(blame(ARRIVAL, 1));
    }

    function test_aVoteBindsItsWeights() public {
        _payClaim(CAUSAL);
        _skip(ANSWER);
        Vote[] memory votes = world.votes(pact, caseId, blame(WRITER, 100));
        bytes memory reason = abi.encodeWithSelector(ISignatures.BadSignature.selector, world.account("seat0"));
        vm.expectRevert(reason);
        escrow.rule(pact, caseId, blame(WRITER, 101), votes);
        vm.expectRevert(reason);
        escrow.rule(pact, caseId, blame(RESEARCHER, 100), votes);
    }

    function test_causalAndJointTakeAnyWeightsUpToTheWhole() public {
        uint8[2] memory predicates = [CAUSAL, JOINT];
        for (uint256 i; i < predicates.length; ++i) {
            _payClaim(predicates[i]);
            _assertAccepted(blame(WRITER, 1));
            _assertAccepted(also(also(blame(RESEARCHER, 1), SUMMARIZER, 1234), WRITER, 8765));
            _assertRefused(
                also(blame(RESEARCHER, 1), WRITER, 10_000),
                abi.encodeWithSelector(ICases.FaultsExceedWhole.selector, 10_001)
            );
        }
        _assertRefused(
            also(blame(RESEARCHER, 65_535), WRITER, 2),
            abi.encodeWithSelector(ICases.FaultsExceedWhole.selector, 65_537)
        );
    }

    function test_interfaceTakesAProducerAndAConsumerOrEitherAlone() public {
        _payClaim(INTERFACE);
        _assertAccepted(blame(WRITER, 7000));
        _assertAccepted(blame(WRITER, 3000));
        _assertAccepted(also(blame(RESEARCHER, 7000), WRITER, 3000));
        _assertAccepted(also(blame(RESEARCHER, 3000), WRITER, 7000));

        bytes memory reason = abi.encodeWithSelector(ICases.FaultsBreakRule.selector, Rule.Interface);
        _assertRefused(blame(WRITER, 10_000), reason);
        _assertRefused(also(blame(RESEARCHER, 5000), WRITER, 5000), reason);
        _assertRefused(also(blame(RESEARCHER, 3000), WRITER, 3000), reason);
        _assertRefused(also(also(blame(RESEARCHER, 7000), SUMMARIZER, 1500), WRITER, 1500), reason);
    }

    function test_capabilityTakesEqualParts() public {
        _payClaim(CAPABILITY);
        _assertAccepted(blame(WRITER, 10_000));
        _assertAccepted(also(also(blame(RESEARCHER, 3333), SUMMARIZER, 3333), WRITER, 3333));
        _assertRefused(
            also(also(blame(RESEARCHER, 3333), SUMMARIZER, 3333), WRITER, 3334),
            abi.encodeWithSelector(ICases.FaultsBreakRule.selector, Rule.Capability)
        );
    }

    /// @dev Leaves the case as it was, for the next ruling to try.
    function _assertAccepted(Ruling memory ruling) private {
        uint256 snapshot = vm.snapshotState();
        _decide(ruling);
        vm.assertEq(abi.encode(world.caseOf(pact, caseId).faults), abi.encode(ruling.faults));
        vm.revertToState(snapshot);
    }

    function _assertRefused(Ruling memory ruling, bytes memory reason) private {
        vm.expectRevert(reason);
        _decide(ruling);
    }
}
