// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode} from "../../contracts/Types.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {APPEAL_DEPOSIT, BOND, CAUSAL, COVER, FUNDS, MAIN, WRITER, upheld} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {Wallet} from "./support/Wallet.sol";
import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {Errors} from "@openzeppelin/contracts/utils/Errors.sol";

contract ForwarderTest is Fixture {
    struct ForwardRequest {
        address from;
        address to;
        uint256 value;
        uint256 gas;
        uint256 nonce;
        uint48 deadline;
        bytes data;
    }

    ERC2771Forwarder private forwarder;

    function setUp() public {
        _activePact(Mode.Operator);
        forwarder = ERC2771Forwarder(world.forwarder());
    }

    function test_carriesBondAndSignatureActions() public {
        _forward(client, abi.encodeCall(escrow.withdraw, (MAIN, client, 5)));
        vm.prank(client);
        usdc.approve(address(escrow), 2);
        _forward(client, abi.encodeCall(escrow.post, (MAIN, 2)));
        _assertBond(client, FUNDS - 3, 0);
        vm.assertEq(usdc.balanceOf(client), 3);

        _forward(client, abi.encodeCall(escrow.approve, (0)));
        _forward(client, abi.encodeCall(escrow.revokeNonce, (0)));
        vm.assertTrue(escrow.isApproved(client, 0));
        vm.assertTrue(escrow.isNonceUsed(client, 0));
    }

    function test_carriesCaseActions() public {
        caseId = keccak256(abi.encode(pact, "causal", bytes32(0)));
        _forward(client, abi.encodeCall(escrow.file, (pact, CAUSAL, 0, COVER)));
        _forward(writer, abi.encodeCall(escrow.answer, (pact, caseId, 0)));
        _finish();
        _forward(client, abi.encodeCall(escrow.reopen, (pact, caseId)));
        _decide(upheld());
        _forward(operator, abi.encodeCall(escrow.appeal, (pact, caseId, MAIN)));
        _forward(operator, abi.encodeCall(escrow.concede, (pact, caseId)));
        _forward(operator, abi.encodeCall(escrow.waive, (pact, caseId)));
        _forward(operator, abi.encodeCall(escrow.topUp, (pact, 1)));

        _assertOpenCases(0);
        _assertBond(operator, FUNDS - BOND - APPEAL_DEPOSIT - 1, 5000e6 + 1);
    }

    function test_carriesPactAndRoleActions() public {
        _forward(operator, abi.encodeCall(escrow.nominate, (world.swapOf(pact, 2, newcomer))));
        _forward(writer, abi.encodeCall(escrow.leaveRole, (pact, WRITER, true)));
        _forward(operator, abi.encodeCall(escrow.giveNotice, (pact)));
        _forward(client, abi.encodeCall(escrow.endNow, (pact)));
        vm.assertEq(escrow.getPact(pact).end, _now());

        pact = world.openJoint(Mode.Pooled);
        _forward(writer, abi.encodeCall(escrow.cancel, (pact)));
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
    }

    function test_aRequestWorksOnceAndUntilItsDeadline() public {
        ERC2771Forwarder.ForwardRequestData memory request = _withdrawal();
        _skip(1);
        vm.expectRevert(
            abi.encodeWithSelector(ERC2771Forwarder.ERC2771ForwarderExpiredRequest.selector, request.deadline)
        );
        forwarder.execute(request);

        vm.warp(request.deadline);
        vm.assertTrue(forwarder.verify(request));
        forwarder.execute(request);
        vm.assertFalse(forwarder.verify(request));
        _assertBond(client, FUNDS - 5, 0);
    }

    function test_refusesARequestThatAnotherKeySigned() public {
        ERC2771Forwarder.ForwardRequestData memory request = _withdrawal();
        request.signature = world.sign(stranger, _digest(request));
        vm.expectRevert(
            abi.encodeWithSelector(ERC2771Forwarder.ERC2771ForwarderInvalidSigner.selector, stranger, client)
        );
        forwarder.execute(request);
    }

    function test_aContractWalletSignsByErc1271() public {
        ERC2771Forwarder.ForwardRequestData memory request = _request(client, abi.encodeCall(escrow.approve, (0)));
        request.from = address(new Wallet(client));
        request.signature = world.sign(stranger, _digest(request));
        vm.assertFalse(forwarder.verify(request));

        request.signature = world.sign(client, _digest(request));
        forwarder.execute(request);
        vm.assertTrue(escrow.isApproved(request.from, 0));
        vm.assertFalse(forwarder.verify(request));
    }

    function test_aRefusedActionLeavesTheNonceUnused() public {
        ERC2771Forwarder.ForwardRequestData memory request = _request(operator, abi.encodeCall(escrow.endNow, (pact)));
        vm.expectRevert(abi.encodePacked(Errors.FailedCall.selector));
        forwarder.execute(request);
        vm.assertEq(forwarder.nonces(operator), 0);
    }

    function test_onlyTheForwarderCanNameASender() public {
        vm.prank(stranger);
        (bool ok, bytes memory reason) = address(escrow).call(abi.encodePacked(escrow.endNow.selector, pact, client));
        vm.assertFalse(ok);
        vm.assertEq(reason, abi.encodeWithSelector(IPacts.NotTheCounterparty.selector, stranger, client));
    }

    function _forward(address from, bytes memory data) private {
        forwarder.execute(_request(from, data));
    }

    function _withdrawal() private view returns (ERC2771Forwarder.ForwardRequestData memory) {
        return _request(client, abi.encodeCall(escrow.withdraw, (MAIN, stranger, 5)));
    }

    function _request(address from, bytes memory data)
        private
        view
        returns (ERC2771Forwarder.ForwardRequestData memory r)
    {
        (r.from, r.to, r.gas, r.deadline, r.data) = (from, address(escrow), 2_000_000, _now(), data);
        r.signature = world.sign(from, _digest(r));
    }

    function _digest(ERC2771Forwarder.ForwardRequestData memory r) private view returns (bytes32) {
        ForwardRequest memory m;
        (m.from, m.to, m.gas, m.deadline, m.data) = (r.from, r.to, r.gas, r.deadline, r.data);
        m.nonce = forwarder.nonces(r.from);
        return world.digestOf(
            world.domain("Surety Forwarder", "1", address(forwarder)),
            "ForwardRequest(address from,address to,uint256 value,uint256 gas,uint256 nonce,uint48 deadline,bytes data)",
            abi.encode(m)
        );
    }
}
