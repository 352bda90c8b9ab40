// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef, CaseKind, Mode, Predicate, Role, Rule, Ruling, Swap, Terms} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {
    APPEAL_DEPOSIT,
    BOND,
    CAUSAL,
    CLAIM_WINDOW,
    COVER,
    FUNDS,
    MAIN,
    OPERATOR,
    OVERLAP,
    also,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {Vm, vm} from "./support/Vm.sol";

/// @notice Each limit can be reached and not passed, and at the limits every operation fits in one transaction.
/// @dev Isolation makes each call a transaction of its own, so that storage is priced cold.
/// forge-config: default.isolate = true
contract LimitsTest is Fixture {
    uint256 private constant TRANSACTION_GAS = 16_777_216;

    uint256 private names;
    string private principalsBond = MAIN;

    function setUp() public {
        _deploy();
    }

    function test_theLargestTermsOpenAndCancel() public {
        _lengthenPrincipals();
        _openLargest(Mode.Operator);
        _assertFits(client, abi.encodeCall(escrow.cancel, (pact)));
        vm.assertEq(world.pledged(pact, 16), 0);
    }

    function test_anAmendmentReplacesAll16Agents() public {
        // It has too little room to spare for the unoptimised code that coverage runs.
        vm.skip(vm.isContext(Vm.Context.Coverage));
        _lengthenPrincipals();
        Terms memory old = _openLargest(Mode.Operator);
        Terms memory t = _largest(Mode.Operator);
        (t.pact, t.version, t.bond) = (pact, 2, 2 * BOND);
        t.term.length *= 2;
        address[] memory signers = new address[](34);
        for (uint256 i; i < 16; ++i) {
            (signers[i], signers[16 + i]) = (t.roles[i].agent.owner, old.roles[i].agent.owner);
        }
        (signers[32], signers[33]) = (operator, client);

        vm.warp(COVER);
        _assertFits(stranger, abi.encodeCall(escrow.amend, (t, world.consentsBy(t, signers))));
        vm.assertEq(escrow.getPact(pact).tenures, 33);
    }

    function test_aPooledSlashFallsOn48Pledges() public {
        _fillPledges(Mode.Pooled);
        _file(0);
        _rule(upheld());
        _assertFits(operator, abi.encodeCall(escrow.appeal, (pact, caseId, MAIN)));
        _rule(upheld());
        _assertFits(stranger, abi.encodeCall(escrow.settle, (pact, caseId)));
        _assertBond(client, FUNDS + 5000e6 + APPEAL_DEPOSIT, 0);
    }

    function test_aClawbackReaches47AgentsWhoShareTheOperatorsDeposit() public {
        _fillPledges(Mode.Operator);
        _payClaim(0);
        _assertFits(world.holderOf(pact, 47).owner, abi.encodeCall(escrow.answer, (pact, caseId, 0)));
        Ruling memory ruling = upheld();
        for (uint16 tenure = 1; tenure < 48; ++tenure) {
            ruling = also(ruling, tenure, 100);
        }
        _rule(ruling);
        _assertFits(operator, abi.encodeCall(escrow.appeal, (pact, caseId, MAIN)));
        _rule(ruling);
        _assertFits(stranger, abi.encodeCall(escrow.settle, (pact, caseId)));
        _assertBond(operator, FUNDS - BOND - APPEAL_DEPOSIT + 47 * 50e6, 5000e6);
    }

    function test_a49thPledgeWaitsForARelease() public {
        _fillPledges(Mode.Operator);
        vm.expectRevert(abi.encodeWithSelector(IPacts.TooManyPledges.selector, 48));
        world.replace(pact, 0, newcomer, 0);
        Terms memory t = world.nextTerms(pact);
        t.roles[0].name = "renamed";
        vm.expectRevert(abi.encodeWithSelector(IPacts.TooManyPledges.selector, 48));
        world.amend(t);

        _skip(OVERLAP + CLAIM_WINDOW);
        _assertFits(stranger, abi.encodeCall(escrow.release, (pact, 1)));
        world.replace(pact, 0, newcomer, 0);
        vm.assertEq(escrow.getPact(pact).unreleased.length, 48);
    }

    function test_aFullDocketKeepsOutClaimsButNotClawbacks() public {
        _fillPledges(Mode.Operator);
        _fillDocket();
        _assertFits(stranger, abi.encodeCall(escrow.openCases, (pact)));
        _concede(operator);
        vm.assertTrue(world.caseOf(pact, caseId).state.kind == CaseKind.Clawback);
        vm.expectRevert(abi.encodeWithSelector(ICases.DocketFull.selector, 32));
        vm.prank(client);
        escrow.file(pact, 63, 0, COVER);

        _assertFits(operator, abi.encodeCall(escrow.waive, (pact, caseId)));
        _assertFits(client, abi.encodeCall(escrow.file, (pact, 63, 0, COVER)));
        _assertOpenCases(32);
    }

    function test_aPactOf128VersionsStillTakesClaimsAndReleases() public {
        pact = world.openJoint(Mode.Operator);
        vm.warp(COVER);
        for (uint256 version = 2; version <= 128; ++version) {
            _skip(1);
            this.lowerTheBond();
        }
        vm.expectRevert(abi.encodeWithSelector(IPacts.TooManyVersions.selector, 128));
        this.lowerTheBond();

        _assertFits(client, abi.encodeCall(escrow.file, (pact, CAUSAL, 0, COVER)));
        _assertFits(client, abi.encodeCall(escrow.concede, (pact, keccak256(abi.encode(pact, "causal", bytes32(0))))));
        _skip(1);
        _fillDocket();
        _skip(CLAIM_WINDOW);
        _assertFits(stranger, abi.encodeCall(escrow.release, (pact, OPERATOR)));
        vm.assertEq(world.pledged(pact, OPERATOR), BOND - 127);
    }

    /// @dev External, so that each call has fresh memory.
    function lowerTheBond() external {
        Terms memory t = world.nextTerms(pact);
        --t.bond;
        world.amend(t);
    }

    /// @dev 16 roles, 64 predicates and twice 9 seats, with names as long as they may be.
    function _largest(Mode mode) private returns (Terms memory t) {
        t = world.jointTerms(mode);
        (t.promisor.name, t.counterparty.name) = (principalsBond, principalsBond);
        t.roles = new Role[](16);
        for (uint256 i; i < 16; ++i) {
            t.roles[i] = _newRole();
        }
        t.predicates = new Predicate[](64);
        for (uint256 i; i < 64; ++i) {
            t.predicates[i] = Predicate({id: _longName(), slashBps: 5000, rule: Rule.Joint, period: 0});
        }
        (t.panel, t.secondPanel) = (world.panel("seat", 9), world.panel("arbiter", 9));
        (t.panel.threshold, t.secondPanel.threshold) = (9, 9);
    }

    function _lengthenPrincipals() private {
        principalsBond = _longName();
        world.fund(operator, principalsBond, FUNDS);
    }

    function _newRole() private returns (Role memory role) {
        role.name = _longName();
        role.agent = BondRef({owner: world.account(role.name), name: role.name});
        role.pledge = 500e6;
        role.acknowledgeSwap = true;
        world.fund(role.agent.owner, role.name, role.pledge);
        role.agentPact = world.openOwnPact(role.agent);
    }

    function _longName() private returns (string memory) {
        return vm.toString(10 ** 63 + ++names);
    }

    function _openLargest(Mode mode) private returns (Terms memory t) {
        t = _largest(mode);
        _assertFits(stranger, abi.encodeCall(escrow.open, (t, world.consents(t))));
        pact = world.pactId(t);
    }

    /// @dev Swaps until there are 48 pledges, all of them liable for an incident a second ago.
    function _fillPledges(Mode mode) private {
        _openLargest(mode);
        vm.warp(COVER);
        for (uint8 i; i < 31; ++i) {
            Role memory role = _newRole();
            Swap memory change = world.swapOf(pact, i % 16, role.agent.owner);
            (change.arrival, change.agentPact, change.overlap) = (role.agent, role.agentPact, OVERLAP);
            _assertFits(stranger, abi.encodeCall(escrow.swap, (change, world.swapConsents(change))));
        }
        _skip(1);
    }

    function _fillDocket() private {
        for (uint256 i; i < 32; ++i) {
            _file(0);
        }
    }

    function _rule(Ruling memory ruling) private {
        vm.warp(world.clockOf(pact, caseId).deadline);
        _assertFits(stranger, abi.encodeCall(escrow.rule, (pact, caseId, ruling, world.votes(pact, caseId, ruling))));
    }

    /// @dev Isolation adds a transaction's base cost to the gas given, and charges its data against it.
    function _assertFits(address caller, bytes memory data) private {
        vm.prank(caller);
        (bool ok,) = address(escrow).call{gas: TRANSACTION_GAS - 21_000}(data);
        vm.assertTrue(ok);
    }
}
