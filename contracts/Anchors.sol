// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IAnchors} from "./interfaces/IAnchors.sol";
import {Chain} from "./lib/Chain.sol";
import {Consistency} from "./lib/Consistency.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @title Surety's evidence anchors
/// @notice The rules are documented on IAnchors. This contract holds no money, and the escrow does not call it.
contract Anchors is IAnchors, EIP712 {
    bytes32 private constant CHECKPOINT_TYPE = keccak256("Checkpoint(bytes32 pact,uint64 size,bytes32 root)");

    mapping(bytes32 pact => mapping(address key => Anchor[])) private channels;

    constructor() EIP712("Surety Anchors", "1") {}

    function anchor(
        bytes32 pact,
        address key,
        uint64 size,
        bytes32 root,
        bytes32[] calldata proof,
        bytes calldata signature
    ) external {
        _checkSigner(key, keccak256(abi.encode(CHECKPOINT_TYPE, pact, size, root)), signature);
        _checkExtends(latest(pact, key), size, root, proof);

        channels[pact][key].push(Anchor({root: root, size: size, time: Chain.time()}));
        emit Anchored(pact, key, size, root);
    }

    function history(bytes32 pact, address key, uint256 offset, uint256 limit)
        external
        view
        returns (Anchor[] memory page)
    {
        Anchor[] storage anchors = channels[pact][key];
        page = new Anchor[](Math.min(limit, Math.saturatingSub(anchors.length, offset)));
        for (uint256 i; i < page.length; ++i) {
            page[i] = anchors[offset + i];
        }
    }

    function latest(bytes32 pact, address key) public view returns (Anchor memory last) {
        Anchor[] storage anchors = channels[pact][key];
        if (anchors.length != 0) last = anchors[anchors.length - 1];
    }

    function _checkSigner(address key, bytes32 checkpoint, bytes calldata signature) private view {
        // The third result only details the failure.
        // slither-disable-next-line unused-return
        (address signer, ECDSA.RecoverError failure,) =
            ECDSA.tryRecoverCalldata(_hashTypedDataV4(checkpoint), signature);
        if (failure != ECDSA.RecoverError.NoError || signer != key) revert NotSignedByHost(key);
    }

    function _checkExtends(Anchor memory last, uint64 size, bytes32 root, bytes32[] calldata proof) private pure {
        if (size <= last.size) revert NotLarger(size, last.size);
        bool consistent =
            last.size == 0 ? proof.length == 0 : Consistency.verify(last.size, last.root, size, root, proof);
        if (!consistent) revert NotConsistent(last.size, size);
    }
}
