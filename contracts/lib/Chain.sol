// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice The current time and block, in the width that the escrow stores.
library Chain {
    function time() internal view returns (uint40) {
        return SafeCast.toUint40(block.timestamp);
    }

    function height() internal view returns (uint40) {
        return SafeCast.toUint40(block.number);
    }
}
