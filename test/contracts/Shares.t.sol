// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Shares} from "../../contracts/lib/Shares.sol";
import {vm} from "./support/Vm.sol";

contract SharesTest {
    function testFuzz_bpsDownIsTheLargestAmountNotAboveTheShare(uint96 amount, uint16 bps) public pure {
        bps %= 10_001;
        uint256 share = Shares.bpsDown(amount, bps);
        vm.assertLe(share * 10_000, uint256(amount) * bps);
        vm.assertLt(uint256(amount) * bps, (share + 1) * 10_000);
    }

    function testFuzz_aSplitOfLargeAmountsIsExactAndFair(uint96 amount, uint96[48] memory pool, uint8 count)
        public
        pure
    {
        uint96[] memory weights = new uint96[](1 + count % 48);
        for (uint256 i; i < weights.length; ++i) {
            weights[i] = pool[i];
        }
        _assertSplit(amount, weights);
    }

    /// @dev Tiny weights are where rounding could push a share past its pledge.
    function testFuzz_aSplitOfSmallAmountsIsExactAndFair(uint8 amount, uint8[8] memory pool) public pure {
        uint96[] memory weights = new uint96[](pool.length);
        for (uint256 i; i < weights.length; ++i) {
            weights[i] = pool[i] % 5;
        }
        _assertSplit(amount % 32, weights);
    }

    function test_everySplitAmongThreeWeightsBelow8IsExactAndFair() public view {
        for (uint96 code; code < 512; ++code) {
            this.assertEverySplit(code % 8, code / 8 % 8, code / 64);
        }
    }

    /// @dev Every amount up to one past the total. It is external so that each call starts with empty memory.
    function assertEverySplit(uint96 a, uint96 b, uint96 c) external pure {
        if (a + b + c == 0) return;
        uint96[] memory weights = new uint96[](3);
        (weights[0], weights[1], weights[2]) = (a, b, c);
        for (uint96 amount; amount <= a + b + c + 1; ++amount) {
            _assertSplit(amount, weights);
        }
    }

    function test_theLargestValuesDoNotOverflow() public pure {
        uint96[] memory weights = new uint96[](48);
        for (uint256 i; i < weights.length; ++i) {
            weights[i] = type(uint96).max;
        }
        _assertSplit(type(uint96).max, weights);
        vm.assertEq(Shares.bpsDown(type(uint96).max, 10_000), type(uint96).max);
    }

    function _assertSplit(uint96 amount, uint96[] memory weights) private pure {
        if (Shares.total(weights) == 0) weights[0] = 1; // `split` needs a total above zero
        uint256 whole;
        for (uint256 i; i < weights.length; ++i) {
            whole += weights[i];
        }

        uint96[] memory shares = Shares.split(amount, weights);
        uint256 sum;
        for (uint256 i; i < weights.length; ++i) {
            uint256 exact = uint256(amount) * weights[i];
            vm.assertLt(shares[i] * whole, exact + whole);
            vm.assertLt(exact, (uint256(shares[i]) + 1) * whole);
            if (amount <= whole) vm.assertLe(shares[i], weights[i]);
            sum += shares[i];
        }
        vm.assertEq(sum, amount);
    }
}
