// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice The part of ERC-3009 that the escrow uses, in the form that lets contract wallets sign.
interface IERC3009 {
    function receiveWithAuthorization(
        address from,
        address to,
        uint256 value,
        uint256 validAfter,
        uint256 validBefore,
        bytes32 nonce,
        bytes calldata signature
    ) external;
}
