// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BPS} from "../Types.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice The escrow's only divisions.
library Shares {
    function bpsDown(uint96 amount, uint16 bps) internal pure returns (uint96) {
        return SafeCast.toUint96(uint256(amount) * bps / BPS);
    }

    /// @notice Splits `amount` in proportion to `weights`, whose total is not zero.
    /// @dev Each running total is rounded down. So the shares add up to `amount` exactly, each is within one unit
    /// of its true value, and none exceeds its weight unless `amount` exceeds the total.
    function split(uint96 amount, uint96[] memory weights) internal pure returns (uint96[] memory shares) {
        uint256 whole = total(weights);
        shares = new uint96[](weights.length);
        uint256 weightSoFar;
        uint256 sharedSoFar;
        for (uint256 i; i < weights.length; ++i) {
            weightSoFar += weights[i];
            uint256 shared = amount * weightSoFar / whole;
            shares[i] = SafeCast.toUint96(shared - sharedSoFar);
            sharedSoFar = shared;
        }
    }

    function total(uint96[] memory amounts) internal pure returns (uint256 sum) {
        for (uint256 i; i < amounts.length; ++i) {
            sum += amounts[i];
        }
    }
}
