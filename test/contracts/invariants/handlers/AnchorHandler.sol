// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IAnchors} from "../../../../contracts/interfaces/IAnchors.sol";
import {Tree} from "../../support/Tree.sol";
import {Actor} from "./Actor.sol";

/// @notice A host that anchors its log, and at times rewrites it, cuts it short or has its signature forged.
abstract contract AnchorHandler is Actor {
    bytes32 internal constant CHANNEL = keccak256("channel");
    uint256 private constant UNALTERED = type(uint256).max;

    IAnchors internal anchors;
    Tree internal tree;
    address internal host;

    /// @dev Every checkpoint that was accepted, in order.
    IAnchors.Anchor[] internal anchored;

    function _anchor() internal {
        uint64 old = anchored.length == 0 ? 0 : anchored[anchored.length - 1].size;
        uint64 size = old + 1 + uint64(_below(4));
        uint256 cheat = old == 0 ? 0 : _below(6);
        if (cheat == 1) tree.alter(_below(old));
        if (cheat == 2) size = old - uint64(_below(old));
        bytes32 root = tree.root(size);
        bytes32[] memory proof = old != 0 && size > old ? tree.proof(old, size) : new bytes32[](0);
        tree.alter(UNALTERED);

        bytes32 digest = world.digestOf(
            world.domain("Surety Anchors", "1", address(anchors)),
            "Checkpoint(bytes32 pact,uint64 size,bytes32 root)",
            abi.encode(CHANNEL, size, root)
        );
        try anchors.anchor(CHANNEL, host, size, root, proof, world.sign(cheat == 3 ? _anyone() : host, digest)) {
            anchored.push(IAnchors.Anchor({root: root, size: size, time: uint40(_now())}));
            ++tally["anchor"];
        } catch {
            require(cheat >= 1 && cheat <= 3, "an honest anchor was refused");
            ++tally[["anchor: rewritten", "anchor: cut short", "anchor: forged"][cheat - 1]];
        }
    }
}
