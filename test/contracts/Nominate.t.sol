// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, OPEN_ENDED, Swap} from "../../contracts/Types.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {IRoles} from "../../contracts/interfaces/IRoles.sol";
import {END, FIRST_BLOCK, FUNDS, NOTICE, RESEARCHER, WRITER} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract NominateTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_givesNoticeAndMovesNothing() public {
        Swap memory change = _change();
        _nextBlock();
        _expectEvent();
        emit IRoles.SwapNominated(pact, WRITER, change.arrival, _now() + NOTICE, FIRST_BLOCK);
        _nominate(change);

        _assertBond(newcomer, FUNDS, 0);
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, OPEN_ENDED);
    }

    function test_worksOnceForEachSwap() public {
        uint40 first = _now();
        _nominate(_change());
        _skip(1);
        _assertRefused(_change(), abi.encodeWithSelector(IRoles.AlreadyNominated.selector, first));
    }

    function test_isForTheArrivalAndTheOverlapButNotTheHandoff() public {
        Swap memory change = _change();
        vm.assertEq(escrow.nominatedAt(change), 0);
        _nominate(change);
        change.handoff = "made later";
        vm.assertEq(escrow.nominatedAt(change), _now());
        change.overlap += 1;
        vm.assertEq(escrow.nominatedAt(change), 0);
        vm.assertEq(escrow.nominatedAt(world.swapOf(pact, 2, researcher)), 0);
    }

    function test_isNoNoticeToAnotherLeaverOrUnderAnotherVersion() public {
        _nominate(_change());
        vm.assertEq(escrow.nominatedAt(world.swapOf(pact, 0, newcomer)), 0);
        world.amend(world.nextTerms(pact));
        vm.assertEq(escrow.nominatedAt(_change()), 0);
    }

    function test_refusesAllButTheOperator() public {
        Swap memory change = _change();
        _refuses(client, abi.encodeWithSelector(IPacts.NotThePromisor.selector, client, operator));
        escrow.nominate(change);
    }

    function test_refusesASwapThatDoesNotFitThePact() public {
        Swap memory change = _change();
        change.leaver = RESEARCHER;
        _assertRefused(change, abi.encodeWithSelector(IRoles.SwapMismatch.selector, "leaver"));
    }

    function test_needsAnActivePact() public {
        vm.warp(END);
        _assertRefused(_change(), _wrongStatus(IPacts.Status.Ended, IPacts.Status.Active));
    }

    function _change() private view returns (Swap memory) {
        return world.swapOf(pact, 2, newcomer);
    }

    function _nominate(Swap memory change) private {
        vm.prank(operator);
        escrow.nominate(change);
    }

    function _assertRefused(Swap memory change, bytes memory reason) private {
        vm.expectRevert(reason);
        _nominate(change);
    }
}
