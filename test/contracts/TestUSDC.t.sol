// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {TestUSDC} from "../../contracts/testing/TestUSDC.sol";
import {END, MAIN, START} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {Pausable} from "@openzeppelin/contracts/utils/Pausable.sol";

/// @notice ERC-3009's other paths are in PostWithAuthorization.t.sol.
contract TestUSDCTest is Fixture {
    address private issuer;

    function setUp() public {
        _deploy();
        issuer = world.account("issuer");
    }

    function test_describesItselfAsUsdcDoes() public view {
        vm.assertEq(usdc.decimals(), 6);
        vm.assertEq(usdc.symbol(), "USDC");
        vm.assertEq(usdc.version(), "2");
        vm.assertEq(usdc.DOMAIN_SEPARATOR(), world.domain(usdc.name(), "2", address(usdc)));
    }

    function test_anyoneMayMintWhileTheSupplyFitsTheEscrow() public {
        usdc.mint(stranger, type(uint96).max - usdc.totalSupply());
        vm.assertEq(usdc.totalSupply(), type(uint96).max);
        vm.expectRevert(abi.encodePacked(TestUSDC.SupplyTooLarge.selector));
        usdc.mint(stranger, 1);
    }

    function test_theBlocklistStopsEitherSideUntilItIsLifted() public {
        address[2] memory sides = [address(escrow), client];
        for (uint256 i; i < sides.length; ++i) {
            vm.prank(issuer);
            usdc.setBlocklisted(sides[i], true);
            vm.expectRevert(abi.encodeWithSelector(TestUSDC.Blocklisted.selector, sides[i]));
            _withdraw();
            vm.prank(issuer);
            usdc.setBlocklisted(sides[i], false);
        }
        _withdraw();
        vm.assertEq(usdc.balanceOf(client), 1);
    }

    function test_thePauseStopsTransfersUntilItIsLifted() public {
        vm.prank(issuer);
        usdc.setPaused(true);
        vm.expectRevert(abi.encodePacked(Pausable.EnforcedPause.selector));
        _withdraw();

        vm.prank(issuer);
        usdc.setPaused(false);
        _withdraw();
        vm.assertEq(usdc.balanceOf(client), 1);
    }

    function test_onlyTheIssuerBlocksOrPauses() public {
        bytes memory reason = abi.encodeWithSelector(Ownable.OwnableUnauthorizedAccount.selector, stranger);
        _refuses(stranger, reason);
        usdc.setPaused(true);
        _refuses(stranger, reason);
        usdc.setBlocklisted(client, true);
    }

    function test_anAuthorizationStartsAfterValidAfter() public {
        _refuses(client, abi.encodeWithSelector(TestUSDC.AuthorizationNotValidNow.selector, START, END));
        usdc.receiveWithAuthorization(stranger, client, 1, START, END, 0, "");
        _skip(1);
        _refuses(client, abi.encodeWithSelector(TestUSDC.BadAuthorization.selector, stranger));
        usdc.receiveWithAuthorization(stranger, client, 1, START, END, 0, "");
    }

    function _withdraw() private {
        vm.prank(client);
        escrow.withdraw(MAIN, client, 1);
    }
}
