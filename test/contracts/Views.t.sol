// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Case, CaseKind, Mode, OPEN_ENDED, Rule, Vote} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IEscrow} from "../../contracts/interfaces/IEscrow.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {
    CAUSAL,
    CLAIM_WINDOW,
    COVER,
    END,
    FIRST_BLOCK,
    JOINT,
    MAIN,
    MIN_WINDOW,
    RESEARCHER,
    START,
    SUMMARIZER,
    WRITER,
    blame,
    bondId,
    rejected,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract ViewsTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_theDeploymentFixesTheTokenAndTheFloor() public {
        vm.assertEq(escrow.token(), address(usdc));
        vm.assertEq(escrow.minWindow(), MIN_WINDOW);

        vm.expectRevert(abi.encodePacked(IBonds.ZeroAddress.selector));
        this.deploy(address(0), 1);
        vm.expectRevert(abi.encodePacked(IEscrow.ZeroMinWindow.selector));
        this.deploy(address(usdc), 0);
    }

    /// @dev External, so that `expectRevert` has a call to watch.
    function deploy(address token, uint32 floor) external {
        vm.deployCode("Escrow.sol:Escrow", abi.encode(token, floor, address(0)));
    }

    function test_statusFollowsTheClock() public {
        _assertStatusAt(COVER - 1, IPacts.Status.CoolingOff);
        _assertStatusAt(COVER, IPacts.Status.Active);
        _assertStatusAt(END - 1, IPacts.Status.Active);
        _assertStatusAt(END, IPacts.Status.Ended);
    }

    function test_getPactDescribesThePact() public {
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, false);
        IPacts.PactView memory v = escrow.getPact(pact);
        vm.assertTrue(v.paused);
        vm.assertFalse(v.endedEarly);
        vm.assertEq(v.version, 1);
        vm.assertEq(v.tenures, 4);
        vm.assertEq(v.coverStart, COVER);
        vm.assertEq(v.end, END);
        vm.assertEq(v.lastEvent, FIRST_BLOCK);
        _assertTenures(v.holders, "1 2 3");
        _assertTenures(v.unreleased, "0 1 2 3");

        vm.warp(END);
        vm.assertFalse(escrow.getPact(pact).paused);
    }

    function test_getPledgeDescribesATenure() public view {
        IPacts.PledgeView memory want;
        want.pledge.bond = bondId(summarizer);
        want.pledge.amount = 3000e6;
        want.pledge.start = START;
        want.pledge.end = OPEN_ENDED;
        want.pledge.allowance = 3000e6;
        (want.pledge.firstVersion, want.pledge.lastVersion) = (1, 1);
        want.pledge.agentPact = world.agentPactOf(summarizer);
        want.pledge.role = "summary";
        want.available = 3000e6;
        want.tailEnd = END + CLAIM_WINDOW;
        vm.assertEq(abi.encode(escrow.getPledge(pact, SUMMARIZER)), abi.encode(want));
    }

    function test_openCasesListsOnlyOpenOnes() public {
        _file(CAUSAL);
        _concede(client);
        bytes32 closed = _file(CAUSAL);
        _payClaim(JOINT);
        vm.prank(client);
        escrow.concede(pact, closed);

        Case memory want;
        (want.open, want.place, want.version, want.rule) = (true, 1, 1, Rule.Joint);
        (want.incidentTime, want.joinBy, want.roundStart) = (_now() - 1, _now(), _now());
        (want.kind, want.round) = (CaseKind.Clawback, 1);
        ICases.CaseView[] memory cases = escrow.openCases(pact);
        vm.assertEq(cases.length, 1);
        vm.assertEq(abi.encode(cases[0].state), abi.encode(want));
        vm.assertEq(abi.encode(cases[0].filing), abi.encode(caseId, uint256(3), JOINT, _now(), 3, 500e6));
        vm.assertTrue(escrow.isFiled(pact, closed));
    }

    function test_aCaseShowsNothingOfTheLastInItsPlace() public {
        _payClaim(CAUSAL);
        _decide(blame(RESEARCHER, 10_000));
        _appeal(researcher);
        vm.assertEq(world.caseOf(pact, caseId).appellant, bondId(researcher));
        _decide(rejected());
        vm.assertEq(world.caseOf(pact, caseId).faults.length, 0);
        _finish();

        _payClaim(CAUSAL);
        ICases.CaseView memory next = world.caseOf(pact, caseId);
        vm.assertEq(next.state.place, 0);
        vm.assertEq(next.appellant, bytes32(0));
        vm.assertEq(next.faults.length, 0);
    }

    function test_pledgedBySumsOneBondsPledgesInPages() public {
        world.openJoint(Mode.Pooled);
        world.fund(writer, "second", 1);
        uint96 own = world.pledged(world.agentPactOf(writer), 0);

        _assertPledged(bondId(writer), 0, type(uint256).max, own + 2000e6);
        _assertPledged(bondId(writer), 0, 2, own + 1000e6);
        _assertPledged(bondId(writer), 1, 1, 1000e6);
        _assertPledged(bondId(writer), 1, type(uint256).max, 2000e6);
        _assertPledged(bondId(writer), 3, 9, 0);
        _assertPledged(keccak256(abi.encode(writer, "second")), 0, 9, 0);
    }

    function test_listsComeInPagesOldestFirst() public {
        bytes32[] memory pacts = escrow.pactsOf(writer, 0, type(uint256).max);
        vm.assertEq(abi.encodePacked(pacts), abi.encode(world.agentPactOf(writer), pact));
        vm.assertEq(abi.encodePacked(escrow.pactsOf(client, 0, 9)), abi.encode(pact));
        vm.assertEq(escrow.pactsOf(stranger, 0, 9).length, 0);

        world.fund(writer, "second", 1);
        world.fund(writer, "third", 1);
        vm.assertEq(abi.encodePacked(escrow.bondsOf(writer, 1, 1)), abi.encode(keccak256(abi.encode(writer, "second"))));
        vm.assertEq(escrow.bondsOf(writer, 1, 9).length, 2);
        vm.assertEq(escrow.bondsOf(writer, 0, 0).length, 0);
        vm.assertEq(escrow.bondsOf(writer, type(uint256).max, 9).length, 0);
    }

    function test_anUnknownBondIsAllZeros() public view {
        IBonds.BondView memory none;
        vm.assertEq(abi.encode(escrow.getBond(0)), abi.encode(none));
    }

    function test_refusesAnUnknownVersionOrTenure() public {
        _assertRefused(abi.encodeCall(escrow.getTerms, (pact, 0)), IPacts.UnknownVersion.selector, 0);
        _assertRefused(abi.encodeCall(escrow.getTerms, (pact, 2)), IPacts.UnknownVersion.selector, 2);
        _assertRefused(abi.encodeCall(escrow.getPledge, (pact, 4)), IPacts.UnknownTenure.selector, 4);
    }

    function test_everyFunctionRefusesAnUnknownPact() public {
        bytes4[22] memory functions = [
            escrow.amend.selector,
            escrow.cancel.selector,
            escrow.topUp.selector,
            escrow.giveNotice.selector,
            escrow.endNow.selector,
            escrow.release.selector,
            escrow.nominate.selector,
            escrow.swap.selector,
            escrow.leaveRole.selector,
            escrow.recordRescission.selector,
            escrow.file.selector,
            escrow.answer.selector,
            escrow.rule.selector,
            escrow.appeal.selector,
            escrow.reopen.selector,
            escrow.settle.selector,
            escrow.concede.selector,
            escrow.waive.selector,
            escrow.getPact.selector,
            escrow.getTerms.selector,
            escrow.getPledge.selector,
            escrow.openCases.selector
        ];
        // Zeros decode as any arguments: each offset points at a zero length or at a struct of zeros.
        for (uint256 i; i < functions.length; ++i) {
            _assertRefused(bytes.concat(functions[i], new bytes(2048)), IPacts.UnknownPact.selector, 0);
        }
    }

    function test_everyFunctionRefusesAnUnknownCase() public {
        _file(CAUSAL);
        bytes[7] memory calls = [
            abi.encodeCall(escrow.answer, (pact, 0, 0)),
            abi.encodeCall(escrow.rule, (pact, 0, upheld(), new Vote[](0))),
            abi.encodeCall(escrow.appeal, (pact, 0, MAIN)),
            abi.encodeCall(escrow.reopen, (pact, 0)),
            abi.encodeCall(escrow.settle, (pact, 0)),
            abi.encodeCall(escrow.concede, (pact, 0)),
            abi.encodeCall(escrow.waive, (pact, 0))
        ];
        for (uint256 i; i < calls.length; ++i) {
            _assertRefused(calls[i], ICases.CaseNotOpen.selector, 0);
        }
    }

    function _assertPledged(bytes32 bond, uint256 offset, uint256 limit, uint96 want) private view {
        (uint96 pledged, uint256 pacts) = escrow.pledgedBy(bond, offset, limit);
        vm.assertEq(pledged, want);
        vm.assertEq(pacts, 3);
    }

    function _assertStatusAt(uint40 time, IPacts.Status status) private {
        vm.warp(time);
        vm.assertEq(uint8(escrow.getPact(pact).status), uint8(status));
    }

    function _assertRefused(bytes memory data, bytes4 reason, uint256 argument) private {
        (bool ok, bytes memory result) = address(escrow).call(data);
        vm.assertFalse(ok);
        vm.assertEq(result, abi.encodeWithSelector(reason, argument));
    }
}
