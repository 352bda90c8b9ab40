// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice Merkle roots and consistency proofs by the recursive definitions of RFC 6962, section 2.1. Leaf `i` holds
/// the number `i`, except that leaf `altered` holds something else.
contract Tree {
    uint256 private altered = type(uint256).max;

    function alter(uint256 leaf) external {
        altered = leaf;
    }

    function root(uint256 size) external view returns (bytes32) {
        return _hash(0, size);
    }

    function proof(uint256 oldSize, uint256 size) external view returns (bytes32[] memory) {
        bytes memory nodes = _subproof(oldSize, 0, size, true);
        return abi.decode(bytes.concat(abi.encode(32, nodes.length / 32), nodes), (bytes32[]));
    }

    function _hash(uint256 start, uint256 size) private view returns (bytes32) {
        if (size == 1) return sha256(abi.encodePacked(hex"00", start == altered ? ~start : start));
        uint256 left = _split(size);
        return sha256(abi.encodePacked(hex"01", _hash(start, left), _hash(start + left, size - left)));
    }

    function _subproof(uint256 oldSize, uint256 start, uint256 size, bool known) private view returns (bytes memory) {
        if (oldSize == size) return known ? bytes("") : abi.encode(_hash(start, size));
        uint256 left = _split(size);
        if (oldSize <= left) {
            return bytes.concat(_subproof(oldSize, start, left, known), _hash(start + left, size - left));
        }
        return bytes.concat(_subproof(oldSize - left, start + left, size - left, false), _hash(start, left));
    }

    /// @dev The largest power of two below `size`.
    function _split(uint256 size) private pure returns (uint256 left) {
        left = 1;
        while (left * 2 < size) left *= 2;
    }
}
