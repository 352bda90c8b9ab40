// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BPS} from "../../../contracts/Types.sol";
import {Shares} from "../../../contracts/lib/Shares.sol";

/// @notice Halmos (`make prove`) shows that this holds for every value of each argument. Its solvers do not finish
/// on `Shares.split`, which divides by an unknown, so Shares.t.sol enumerates and fuzzes that.
contract SharesProof {
    /// @dev Halmos ignores a path that reverts, so the call is external and a revert is a failure.
    // forge-lint: disable-next-line(mixed-case-function)
    function check_bpsDownNeverRevertsOrExceedsTheAmount(uint96 amount, uint16 bps) external view {
        if (bps > BPS) return;
        try this.bpsDown(amount, bps) returns (uint96 share) {
            assert(share <= amount);
        } catch {
            assert(false);
        }
    }

    function bpsDown(uint96 amount, uint16 bps) external pure returns (uint96) {
        return Shares.bpsDown(amount, bps);
    }
}
