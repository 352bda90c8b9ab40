// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {TestUSDC} from "../../contracts/testing/TestUSDC.sol";
import {BOND, CAUSAL, FIRST_BLOCK, FUNDS, MAIN, RESEARCHER, blame, bondId, upheld} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {Pausable} from "@openzeppelin/contracts/utils/Pausable.sol";

contract WithdrawTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
    }

    function test_sendsFreeBalanceToAnyAddress() public {
        uint256 held = usdc.balanceOf(address(escrow));
        _nextBlock();
        _expectEvent();
        emit IBonds.BondChanged(bondId(operator), IBonds.BondChange.Withdrawn, 700e6, 0, FIRST_BLOCK);
        vm.prank(operator);
        escrow.withdraw(MAIN, stranger, 700e6);

        _assertBond(operator, FUNDS - BOND - 700e6, BOND);
        vm.assertEq(usdc.balanceOf(stranger), 700e6);
        vm.assertEq(usdc.balanceOf(address(escrow)), held - 700e6);
    }

    function test_takesAllThatIsFreeAndNothingPledged() public {
        _refuses(operator, _tooLittleFree(operator, FUNDS - BOND + 1, FUNDS - BOND));
        escrow.withdraw(MAIN, operator, FUNDS - BOND + 1);

        _drain(operator, 0);
        _assertBond(operator, 0, BOND);
    }

    function test_aTargetCannotWithdrawBetweenARulingAndItsSettlement() public {
        _file(CAUSAL);
        _decide(upheld());
        _drain(operator, 0);
        _refuses(operator, _tooLittleFree(operator, 1, 0));
        escrow.withdraw(MAIN, operator, 1);

        _finish();
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_aBlocklistedPartyBlocksNoCaseAndNoOtherParty() public {
        _blocklist(client);
        _blocklist(researcher);
        _file(CAUSAL);
        _resolve(upheld());
        _resolve(blame(RESEARCHER, 10_000));
        _drain(operator, 0);
        vm.assertEq(usdc.balanceOf(operator), FUNDS - BOND + 4000e6);

        _refuses(client, abi.encodeWithSelector(TestUSDC.Blocklisted.selector, client));
        escrow.withdraw(MAIN, client, 1);
        _assertBond(client, FUNDS + 5000e6, 0);
    }

    function test_aPausedTokenStopsOnlyWithdrawals() public {
        vm.prank(usdc.owner());
        usdc.setPaused(true);
        _payClaim(CAUSAL);
        _assertBond(client, FUNDS + 5000e6, 0);

        _refuses(client, abi.encodePacked(Pausable.EnforcedPause.selector));
        escrow.withdraw(MAIN, client, 1);
    }

    function test_refusesATransferThatReturnsFalse() public {
        vm.mockCall(address(usdc), abi.encodePacked(IERC20.transfer.selector), abi.encode(false));
        _refuses(client, abi.encodeWithSelector(SafeERC20.SafeERC20FailedOperation.selector, usdc));
        escrow.withdraw(MAIN, client, 1);
    }

    function test_refusesZero() public {
        _refuses(client, abi.encodePacked(IBonds.ZeroAmount.selector));
        escrow.withdraw(MAIN, client, 0);
    }

    function test_refusesRecipientsThatWouldLoseTheTokens() public {
        _refuses(client, abi.encodeWithSelector(IBonds.BadRecipient.selector, address(0)));
        escrow.withdraw(MAIN, address(0), 1);
        _refuses(client, abi.encodeWithSelector(IBonds.BadRecipient.selector, escrow));
        escrow.withdraw(MAIN, address(escrow), 1);
    }

    function test_refusesABondThatTheCallerLacks() public {
        world.fund(operator, "other", 1);
        _refuses(client, abi.encodeWithSelector(IBonds.UnknownBond.selector, client, "other"));
        escrow.withdraw("other", client, 1);
    }

    function _blocklist(address party) private {
        vm.prank(usdc.owner());
        usdc.setBlocklisted(party, true);
    }
}
