// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title Anchors
/// @notice Keeps the size and root of each evidence channel's RFC 6962 tree, and when each was anchored. A channel
/// is a pact's id and the key of its host. Anchored history only grows, so a host cannot anchor a rewritten log.
interface IAnchors {
    struct Anchor {
        bytes32 root;
        uint64 size;
        uint40 time;
    }

    event Anchored(bytes32 indexed pact, address indexed key, uint64 size, bytes32 root);

    error NotSignedByHost(address key);
    error NotLarger(uint64 size, uint64 anchored);
    error NotConsistent(uint64 anchored, uint64 size);

    /// @notice Anchors a checkpoint. Anyone may submit it.
    /// @param proof The consistency proof from the channel's last anchor; empty for its first.
    /// @param signature The EIP-712 signature of `key` on `Checkpoint(bytes32 pact,uint64 size,bytes32 root)`.
    function anchor(
        bytes32 pact,
        address key,
        uint64 size,
        bytes32 root,
        bytes32[] calldata proof,
        bytes calldata signature
    ) external;

    /// @notice A channel's last anchor. All fields are zero if it has none.
    function latest(bytes32 pact, address key) external view returns (Anchor memory);

    /// @notice Up to `limit` of a channel's anchors, oldest first.
    function history(bytes32 pact, address key, uint256 offset, uint256 limit) external view returns (Anchor[] memory);
}
