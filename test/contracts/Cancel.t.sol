// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {
    BOND,
    CAUSAL,
    CLAIM_WINDOW,
    COVER,
    END,
    FIRST_BLOCK,
    FUNDS,
    OPERATOR,
    START,
    WRITER
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract CancelTest is Fixture {
    function setUp() public {
        _deploy();
        pact = world.openJoint(Mode.Operator);
    }

    function test_freesEveryPledge() public {
        _nextBlock();
        _expectEvent();
        emit IPacts.PactCancelled(pact, writer, FIRST_BLOCK);
        _expectEvent();
        emit IPacts.PledgeReleased(pact, OPERATOR, BOND, true, FIRST_BLOCK + 1);
        _expectEvent();
        emit IPacts.PledgeReleased(pact, WRITER, 1000e6, true, FIRST_BLOCK + 1);
        _cancel(writer);

        _assertBond(operator, FUNDS, 0);
        _assertBond(researcher, FUNDS, 0);
        _assertBond(summarizer, FUNDS, 0);
        _assertBond(writer, FUNDS, 0);
        IPacts.PactView memory v = escrow.getPact(pact);
        vm.assertTrue(v.status == IPacts.Status.Cancelled);
        _assertTenures(v.unreleased, "");
    }

    function test_anySignerMay() public {
        address[4] memory signers = [operator, client, researcher, summarizer];
        for (uint256 i; i < signers.length; ++i) {
            uint256 snapshot = vm.snapshotState();
            _cancel(signers[i]);
            _assertBond(operator, FUNDS, 0);
            vm.revertToState(snapshot);
        }
        _refuses(stranger, abi.encodeWithSelector(IPacts.NotAParty.selector, stranger));
        escrow.cancel(pact);
    }

    function test_worksUntilCoverBegins() public {
        vm.warp(COVER);
        _refuses(client, _wrongStatus(IPacts.Status.Active, IPacts.Status.CoolingOff));
        escrow.cancel(pact);

        vm.warp(COVER - 1);
        _cancel(client);
        _assertBond(operator, FUNDS, 0);
    }

    function test_freesNothingTwice() public {
        _cancel(client);
        _refuses(client, _wrongStatus(IPacts.Status.Cancelled, IPacts.Status.CoolingOff));
        escrow.cancel(pact);

        vm.warp(END + CLAIM_WINDOW);
        vm.expectRevert(abi.encodeWithSelector(IPacts.AlreadyReleased.selector, OPERATOR));
        escrow.release(pact, OPERATOR);
    }

    function test_aCancelledPactCoversNothing() public {
        _cancel(operator);
        vm.warp(COVER + 1);
        vm.expectRevert(abi.encodeWithSelector(ICases.NotCovered.selector, COVER, COVER, START));
        _fileAt(CAUSAL, COVER);
    }

    function _cancel(address party) private {
        vm.prank(party);
        escrow.cancel(pact);
    }
}
