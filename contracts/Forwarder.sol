// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";

/// @notice Carries a party's signed request to the escrow, so that a party needs no ETH.
contract Forwarder is ERC2771Forwarder {
    constructor() ERC2771Forwarder("Surety Forwarder") {}
}
