// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title Signatures
/// @notice Consents and votes are EIP-712 messages that name their signer. One is valid if the signer's key made it
/// (which covers EIP-7702 accounts), if the signer's code accepts it by ERC-1271, or if it is empty and the signer
/// has approved its digest.
interface ISignatures {
    event Approved(address indexed signer, bytes32 indexed digest);
    event NonceRevoked(address indexed signer, bytes32 indexed nonce);

    error BadSignature(address signer);
    error ConsentExpired(address signer, uint40 expiry);
    error NonceUsed(address signer, bytes32 nonce);
    error MissingConsent(address party);
    error TooManyConsents(uint256 count, uint256 limit);

    /// @notice Signs a consent's or a vote's digest by transaction.
    function approve(bytes32 digest) external;

    /// @notice Takes back every consent that the caller gave with `nonce`, unless one has been used.
    function revokeNonce(bytes32 nonce) external;

    function isApproved(address signer, bytes32 digest) external view returns (bool);

    function isNonceUsed(address signer, bytes32 nonce) external view returns (bool);
}
