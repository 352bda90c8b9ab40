// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Verifies that one RFC 6962 tree extends another, by the algorithm of RFC 9162, section 2.1.4.2.
library Consistency {
    /// @dev `oldSize` is positive and below `newSize`. Each step halves a 64-bit index, which bounds the loop.
    function verify(uint64 oldSize, bytes32 oldRoot, uint64 newSize, bytes32 newRoot, bytes32[] calldata proof)
        internal
        pure
        returns (bool)
    {
        if (proof.length == 0) return false;

        // The indexes of each tree's last node at the level that the proof has reached.
        uint64 oldLast = oldSize - 1;
        uint64 newLast = newSize - 1;
        while (oldLast % 2 == 1) (oldLast, newLast) = (oldLast / 2, newLast / 2);

        // A complete old tree is itself a node of the new one, and the proof leaves it out.
        bytes32 oldHash = oldLast == 0 ? oldRoot : proof[0];
        bytes32 newHash = oldHash;
        for (uint256 i = oldLast == 0 ? 0 : 1; i < proof.length; ++i) {
            if (newLast == 0) return false;
            if (oldLast % 2 == 1 || oldLast == newLast) {
                oldHash = _node(proof[i], oldHash);
                newHash = _node(proof[i], newHash);
                while (oldLast % 2 == 0 && oldLast != 0) (oldLast, newLast) = (oldLast / 2, newLast / 2);
            } else {
                newHash = _node(newHash, proof[i]);
            }
            (oldLast, newLast) = (oldLast / 2, newLast / 2);
        }
        return newLast == 0 && oldHash == oldRoot && newHash == newRoot;
    }

    function _node(bytes32 left, bytes32 right) private pure returns (bytes32) {
        return sha256(abi.encodePacked(bytes1(0x01), left, right));
    }
}
