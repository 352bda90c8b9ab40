// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseKind, Mode, Outcome, Phase, Vote} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {
    ANSWER,
    BOND,
    BOTH_ROUNDS,
    CAUSAL,
    CLAIM_DEPOSIT,
    COVER,
    FIRST_BLOCK,
    FUNDS,
    REOPEN,
    RESEARCHER,
    blame,
    unpaid,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

/// @notice Lapse and reopening.
contract ReopenTest is Fixture {
    uint40 private constant FILED = COVER + 1 days;
    uint40 private constant REOPEN_BY = FILED + BOTH_ROUNDS + REOPEN;

    function setUp() public {
        _activePact(Mode.Operator);
        _file(CAUSAL);
    }

    function test_silenceSlashesNothingAndReturnsTheDepositOnce() public {
        vm.warp(FILED + BOTH_ROUNDS);
        _nextBlock();
        _expectEvent();
        emit ICases.CaseLapsed(pact, caseId, REOPEN_BY, FIRST_BLOCK);
        escrow.settle(pact, caseId);
        _assertBond(client, FUNDS, 0);

        vm.warp(REOPEN_BY - 1);
        vm.expectRevert(_wrongPhase(Phase.Lapsed, Phase.Due, REOPEN_BY));
        escrow.settle(pact, caseId);

        vm.warp(REOPEN_BY);
        _expectEvent();
        emit ICases.CaseClosed(
            pact, caseId, CaseKind.Claim, Outcome.None, ICases.Closing.Lapse, unpaid(), FIRST_BLOCK + 1
        );
        escrow.settle(pact, caseId);
        _assertBond(client, FUNDS, 0);
        _assertBond(operator, FUNDS - BOND, BOND);
        _assertOpenCases(0);
    }

    function test_startsAgainWithANewDepositThoughTheClaimWindowHasClosed() public {
        _finish();
        vm.warp(REOPEN_BY);
        vm.expectRevert(_wrongPhase(Phase.Due, Phase.Lapsed, REOPEN_BY));
        _reopen(client);

        vm.warp(REOPEN_BY - 1);
        _nextBlock();
        _expectEvent();
        emit ICases.CaseReopened(pact, caseId, FIRST_BLOCK);
        _reopen(client);
        _assertBond(client, FUNDS - CLAIM_DEPOSIT, 0);
        _assertClock(Phase.Answer, 1, _now() + ANSWER);

        _resolve(upheld());
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_reachesTheTenuresOfTheFirstFiling() public {
        _skip(1);
        world.replace(pact, 2, newcomer, 0);
        _finish();
        _reopen(client);
        _assertLiable("1 2 3");
    }

    function test_worksOnce() public {
        _finish();
        _reopen(client);
        _finish();
        _assertBond(client, FUNDS, 0);
        vm.expectRevert(abi.encodeWithSelector(ICases.CaseNotOpen.selector, caseId));
        _reopen(client);
    }

    function test_aLateSettlementDoesNotLengthenTheWindow() public {
        uint256 snapshot = vm.snapshotState();
        vm.warp(REOPEN_BY - 1);
        escrow.settle(pact, caseId);
        _assertClock(Phase.Lapsed, 2, REOPEN_BY);
        vm.revertToState(snapshot);

        vm.warp(REOPEN_BY);
        escrow.settle(pact, caseId);
        _assertOpenCases(0);
        _assertBond(client, FUNDS, 0);
    }

    function test_votesOfTheFirstFilingDoNotCount() public {
        Vote[] memory stale = world.votes(pact, caseId, upheld());
        _finish();
        _reopen(client);
        _skip(ANSWER);
        vm.expectRevert(abi.encodeWithSelector(ISignatures.BadSignature.selector, world.account("seat0")));
        escrow.rule(pact, caseId, upheld(), stale);
    }

    function test_aClawbackHasAReopeningOfItsOwnWithNoDeposit() public {
        _finish();
        _reopen(client);
        _concede(operator);
        _finish();
        vm.expectRevert(abi.encodeWithSelector(IPacts.NotThePromisor.selector, client, operator));
        _reopen(client);

        _reopen(operator);
        _assertBond(operator, FUNDS - BOND, 5000e6);
        _resolve(blame(RESEARCHER, 5000));
        _assertBond(operator, FUNDS - BOND + 2500e6, 5000e6);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_aClaimNeedsItsCounterpartyAndItsDeposit() public {
        _finish();
        vm.expectRevert(abi.encodeWithSelector(IPacts.NotTheCounterparty.selector, operator, client));
        _reopen(operator);
        _drain(client, 0);
        vm.expectRevert(_tooLittleFree(client, CLAIM_DEPOSIT, 0));
        _reopen(client);
    }

    function test_refusesACaseThatHasNotLapsed() public {
        vm.expectRevert(_wrongPhase(Phase.Answer, Phase.Lapsed, FILED + ANSWER));
        _reopen(client);
    }

    function _reopen(address party) private {
        vm.prank(party);
        escrow.reopen(pact, caseId);
    }
}
