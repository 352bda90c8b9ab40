// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {FIRST_BLOCK, FUNDS, MAIN, bondId} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

contract PostTest is Fixture {
    address private owner;

    function setUp() public {
        _deploy();
        owner = world.account("owner");
        usdc.mint(owner, 1000e6);
        vm.prank(owner);
        usdc.approve(address(escrow), 2000e6);
    }

    function test_createsTheBondAndTakesTheTokens() public {
        uint256 held = usdc.balanceOf(address(escrow));
        _expectEvent();
        emit IBonds.BondChanged(bondId(owner), IBonds.BondChange.Posted, 300e6, 0, 0);
        _post(MAIN, 300e6);

        IBonds.BondView memory bond = escrow.getBond(bondId(owner));
        vm.assertEq(bond.owner, owner);
        vm.assertEq(bond.name, MAIN);
        vm.assertEq(bond.lastEvent, FIRST_BLOCK);
        _assertBond(owner, 300e6, 0);
        vm.assertEq(usdc.balanceOf(owner), 700e6);
        vm.assertEq(usdc.balanceOf(address(escrow)), held + 300e6);
    }

    function test_aFriendCanFundABlocklistedOwner() public {
        vm.prank(usdc.owner());
        usdc.setBlocklisted(writer, true);
        vm.prank(owner);
        escrow.postFor(writer, MAIN, 200e6);
        _assertBond(writer, FUNDS + 200e6, 0);
        vm.assertEq(usdc.balanceOf(owner), 800e6);
    }

    function test_aFriendCannotCreateABondOrGiveNothing() public {
        _refuses(owner, abi.encodeWithSelector(IBonds.UnknownBond.selector, writer, "spam"));
        escrow.postFor(writer, "spam", 1);
        _refuses(owner, abi.encodeWithSelector(IBonds.ZeroAmount.selector));
        escrow.postFor(writer, MAIN, 0);
    }

    function test_addsToABondAndNamesItsLastEvent() public {
        _post(MAIN, 300e6);
        _nextBlock();
        _expectEvent();
        emit IBonds.BondChanged(bondId(owner), IBonds.BondChange.Posted, 1, 0, FIRST_BLOCK);
        _post(MAIN, 1);

        _assertBond(owner, 300e6 + 1, 0);
        vm.assertEq(escrow.getBond(bondId(owner)).lastEvent, FIRST_BLOCK + 1);
        vm.assertEq(escrow.bondsOf(owner, 0, 10).length, 1);
    }

    function test_keepsNamesAndOwnersApart() public {
        _post(MAIN, 1);
        _post("other", 2);
        _assertBond(owner, 1, 0);
        _assertBond(stranger, FUNDS, 0);
        vm.assertEq(escrow.getBond(keccak256(abi.encode(owner, "other"))).free, 2);
    }

    function test_takesNamesOfOneTo64Bytes() public {
        _post("a", 1);
        _post(string(new bytes(64)), 1);

        _refuses(owner, abi.encodeWithSelector(IBonds.BadName.selector, "", 64));
        escrow.post("", 1);
        _refuses(owner, abi.encodeWithSelector(IBonds.BadName.selector, new bytes(65), 64));
        escrow.post(string(new bytes(65)), 1);
    }

    function test_refusesZero() public {
        _refuses(owner, abi.encodePacked(IBonds.ZeroAmount.selector));
        escrow.post(MAIN, 0);
    }

    function test_refusesMoreThanTheBalanceOrTheAllowance() public {
        _refuses(owner, abi.encodeWithSelector(IERC20Errors.ERC20InsufficientBalance.selector, owner, 1000e6, 1001e6));
        escrow.post(MAIN, 1001e6);
        _refuses(stranger, abi.encodeWithSelector(IERC20Errors.ERC20InsufficientAllowance.selector, escrow, 0, 1));
        escrow.post(MAIN, 1);
    }

    function test_refusesATransferThatReturnsFalse() public {
        vm.mockCall(address(usdc), abi.encodePacked(IERC20.transferFrom.selector), abi.encode(false));
        _refuses(owner, abi.encodeWithSelector(SafeERC20.SafeERC20FailedOperation.selector, usdc));
        escrow.post(MAIN, 1);
    }

    function _post(string memory name, uint96 amount) private {
        vm.prank(owner);
        escrow.post(name, amount);
    }
}
