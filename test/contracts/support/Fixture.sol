// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Clock, Mode, Phase, Ruling} from "../../../contracts/Types.sol";
import {IBonds} from "../../../contracts/interfaces/IBonds.sol";
import {ICases} from "../../../contracts/interfaces/ICases.sol";
import {IEscrow} from "../../../contracts/interfaces/IEscrow.sol";
import {IPacts} from "../../../contracts/interfaces/IPacts.sol";
import {TestUSDC} from "../../../contracts/testing/TestUSDC.sol";
import {COVER, FIRST_BLOCK, MAIN, START, bondId, pledgedBy} from "./Defaults.sol";
import {vm} from "./Vm.sol";
import {World} from "./World.sol";

/// @notice What every escrow test inherits. Keep it small: the heavy work belongs in World.
/// @dev Time and blocks move apart, as on Base: the block stays FIRST_BLOCK until a test calls `_nextBlock`.
abstract contract Fixture {
    World internal world;
    IEscrow internal escrow;
    TestUSDC internal usdc;

    address internal operator;
    address internal client; // the counterparty
    address internal researcher;
    address internal summarizer;
    address internal writer;
    address internal newcomer; // an agent with no role yet
    address internal stranger;

    // What the helpers below act on: the pact last opened, and the claim last filed.
    bytes32 internal pact;
    bytes32 internal caseId;
    uint256 private incidents;

    function _deploy() internal {
        vm.warp(START);
        vm.roll(FIRST_BLOCK);
        world = World(vm.deployCode("World.sol:World"));
        world.deploy();
        escrow = world.escrow();
        usdc = world.usdc();
        operator = world.party("operator");
        client = world.party("client");
        stranger = world.party("stranger");
        researcher = world.agent("researcher");
        summarizer = world.agent("summarizer");
        writer = world.agent("writer");
        newcomer = world.agent("newcomer");
    }

    /// @dev Opens the default joint pact at START, and moves to a day after its cover begins.
    function _activePact(Mode mode) internal {
        _deploy();
        pact = world.openJoint(mode);
        vm.warp(COVER + 1 days);
    }

    /// @dev Claims for a new incident that began a second ago.
    function _file(uint8 predicate) internal returns (bytes32) {
        return _fileAt(predicate, _now() - 1);
    }

    function _fileAt(uint8 predicate, uint40 incidentTime) internal returns (bytes32) {
        vm.prank(client);
        return caseId = escrow.file(pact, predicate, bytes32(++incidents), incidentTime);
    }

    function _decide(Ruling memory ruling) internal {
        world.decide(pact, caseId, ruling);
    }

    function _finish() internal {
        world.finish(pact, caseId);
    }

    /// @dev Rules and, with no appeal, settles.
    function _resolve(Ruling memory ruling) internal {
        _decide(ruling);
        _finish();
    }

    function _appeal(address party) internal {
        vm.prank(party);
        escrow.appeal(pact, caseId, MAIN);
    }

    function _concede(address party) internal {
        vm.prank(party);
        escrow.concede(pact, caseId);
    }

    /// @dev Has the operator pay a new claim at once, which opens its clawback.
    function _payClaim(uint8 predicate) internal {
        _file(predicate);
        _concede(operator);
    }

    function _now() internal view returns (uint40) {
        return uint40(vm.getBlockTimestamp());
    }

    function _skip(uint256 duration) internal {
        vm.warp(_now() + duration);
    }

    function _nextBlock() internal {
        vm.roll(vm.getBlockNumber() + 1);
    }

    /// @dev The next call comes from `caller`, and must revert with exactly `reason`.
    function _refuses(address caller, bytes memory reason) internal {
        vm.expectRevert(reason);
        vm.prank(caller);
    }

    function _expectEvent() internal {
        vm.expectEmit(address(escrow));
    }

    function _wrongStatus(IPacts.Status status, IPacts.Status needed) internal pure returns (bytes memory) {
        return abi.encodeWithSelector(IPacts.WrongStatus.selector, status, needed);
    }

    function _wrongPhase(Phase phase, Phase needed, uint40 deadline) internal pure returns (bytes memory) {
        return abi.encodeWithSelector(ICases.WrongPhase.selector, phase, needed, deadline);
    }

    function _tooLittleFree(address owner, uint96 needed, uint96 free) internal pure returns (bytes memory) {
        return abi.encodeWithSelector(IBonds.InsufficientFree.selector, owner, MAIN, needed, free);
    }

    /// @dev Withdraws from the owner's bond until only `left` is free.
    function _drain(address owner, uint96 left) internal {
        uint96 free = escrow.getBond(bondId(owner)).free;
        vm.prank(owner);
        escrow.withdraw(MAIN, owner, free - left);
    }

    function _assertBond(address owner, uint256 free, uint256 pledged) internal view {
        vm.assertEq(escrow.getBond(bondId(owner)).free, free, "free");
        vm.assertEq(pledgedBy(escrow, bondId(owner)), pledged, "pledged");
    }

    function _assertClock(Phase phase, uint8 round, uint40 deadline) internal view {
        Clock memory clock = world.clockOf(pact, caseId);
        vm.assertEq(uint8(clock.phase), uint8(phase), "phase");
        vm.assertEq(clock.round, round, "round");
        vm.assertEq(clock.deadline, deadline, "deadline");
    }

    function _assertOpenCases(uint256 count) internal view {
        vm.assertEq(world.caseCount(pact), count, "open cases");
    }

    /// @param want The tenures in order, such as "1 2 4".
    function _assertTenures(uint16[] memory tenures, string memory want) internal pure {
        string memory got;
        for (uint256 i; i < tenures.length; ++i) {
            got = string.concat(got, i == 0 ? "" : " ", vm.toString(tenures[i]));
        }
        vm.assertEq(got, want);
    }

    function _assertLiable(string memory want) internal view {
        _assertTenures(world.liableIn(pact, caseId), want);
    }
}
