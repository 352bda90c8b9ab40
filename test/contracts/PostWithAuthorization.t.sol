// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {TestUSDC} from "../../contracts/testing/TestUSDC.sol";
import {FUNDS, MAIN, START, bondId} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {Wallet} from "./support/Wallet.sol";

contract PostWithAuthorizationTest is Fixture {
    uint96 private constant AMOUNT = 300e6;
    uint256 private constant EXPIRY = START + 1 hours;
    bytes32 private constant SALT = keccak256("salt");

    address private owner;
    bytes private signature;

    function setUp() public {
        _deploy();
        owner = world.account("owner");
        usdc.mint(owner, 1000e6);
        signature = world.sign(owner, _digest(owner));
    }

    function test_anyoneMaySubmitIt() public {
        _expectEvent();
        emit IBonds.BondChanged(bondId(owner), IBonds.BondChange.Posted, AMOUNT, 0, 0);
        vm.prank(stranger);
        _submit();

        _assertBond(owner, AMOUNT, 0);
        _assertBond(stranger, FUNDS, 0);
        vm.assertEq(usdc.balanceOf(owner), 700e6);
        vm.assertTrue(usdc.authorizationState(owner, _nonce(owner)));
    }

    function test_worksForAContractWallet() public {
        address wallet = address(new Wallet(owner));
        usdc.mint(wallet, AMOUNT);
        escrow.postWithAuthorization(wallet, MAIN, AMOUNT, EXPIRY, SALT, world.sign(owner, _digest(wallet)));
        _assertBond(wallet, AMOUNT, 0);
    }

    function test_nobodyCanSpendTheAuthorizationFirst() public {
        _refuses(stranger, abi.encodeWithSelector(TestUSDC.CallerIsNotPayee.selector, stranger));
        usdc.receiveWithAuthorization(owner, address(escrow), AMOUNT, 0, EXPIRY, _nonce(owner), signature);

        _submit();
        _assertBond(owner, AMOUNT, 0);
    }

    function test_fundsNoOtherBondOrAmount() public {
        bytes memory reason = abi.encodeWithSelector(TestUSDC.BadAuthorization.selector, owner);
        vm.expectRevert(reason);
        escrow.postWithAuthorization(owner, "other", AMOUNT, EXPIRY, SALT, signature);
        vm.expectRevert(reason);
        escrow.postWithAuthorization(owner, MAIN, AMOUNT + 1, EXPIRY, SALT, signature);
    }

    function test_worksOnce() public {
        _submit();
        vm.expectRevert(abi.encodeWithSelector(TestUSDC.AuthorizationUsed.selector, _nonce(owner)));
        _submit();
    }

    function test_worksUntilItExpires() public {
        vm.warp(EXPIRY);
        vm.expectRevert(abi.encodeWithSelector(TestUSDC.AuthorizationNotValidNow.selector, 0, EXPIRY));
        _submit();

        vm.warp(EXPIRY - 1);
        _submit();
        _assertBond(owner, AMOUNT, 0);
    }

    function test_refusesZeroAmountZeroOwnerAndNoName() public {
        vm.expectRevert(abi.encodePacked(IBonds.ZeroAmount.selector));
        escrow.postWithAuthorization(owner, MAIN, 0, EXPIRY, SALT, signature);
        vm.expectRevert(abi.encodePacked(IBonds.ZeroAddress.selector));
        escrow.postWithAuthorization(address(0), MAIN, AMOUNT, EXPIRY, SALT, signature);
        vm.expectRevert(abi.encodeWithSelector(IBonds.BadName.selector, "", 64));
        escrow.postWithAuthorization(owner, "", AMOUNT, EXPIRY, SALT, signature);
    }

    function _submit() private {
        escrow.postWithAuthorization(owner, MAIN, AMOUNT, EXPIRY, SALT, signature);
    }

    function _nonce(address from) private pure returns (bytes32) {
        return keccak256(abi.encode(bondId(from), SALT));
    }

    function _digest(address from) private view returns (bytes32) {
        return world.digestOf(
            world.domain("Test USDC", "2", address(usdc)),
            "ReceiveWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,"
            "bytes32 nonce)",
            abi.encode(from, escrow, AMOUNT, 0, EXPIRY, _nonce(from))
        );
    }
}
