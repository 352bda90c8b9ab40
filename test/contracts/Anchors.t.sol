// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IAnchors} from "../../contracts/interfaces/IAnchors.sol";
import {START} from "./support/Defaults.sol";
import {Tree} from "./support/Tree.sol";
import {vm} from "./support/Vm.sol";
import {World} from "./support/World.sol";

contract AnchorsTest {
    uint64 private constant LARGEST = 20;

    World private world;
    IAnchors private anchors;
    Tree private tree;
    address private host;
    bytes32 private pact = keccak256("pact");

    function setUp() public {
        vm.warp(START);
        world = World(vm.deployCode("World.sol:World"));
        anchors = IAnchors(vm.deployCode("Anchors.sol:Anchors"));
        tree = new Tree();
        host = world.account("host");
    }

    function test_recordsSizeRootAndTime() public {
        _assertAnchor(anchors.latest(pact, host), 0, 0, 0);
        bytes32 root = tree.root(3);
        bytes memory signature = _sign(host, 3, root);
        vm.expectEmit(address(anchors));
        emit IAnchors.Anchored(pact, host, 3, root);
        anchors.anchor(pact, host, 3, root, new bytes32[](0), signature);
        _assertAnchor(anchors.latest(pact, host), 3, root, START);
    }

    function test_historyComesInPagesOldestFirst() public {
        _start(1);
        vm.warp(START + 5);
        _extend(1, 4);
        _extend(4, 7);

        IAnchors.Anchor[] memory all = anchors.history(pact, host, 0, type(uint256).max);
        vm.assertEq(all.length, 3);
        _assertAnchor(all[0], 1, tree.root(1), START);
        _assertAnchor(all[2], 7, tree.root(7), START + 5);
        IAnchors.Anchor[] memory page = anchors.history(pact, host, 1, 1);
        vm.assertEq(page.length, 1);
        vm.assertEq(page[0].size, 4);
        vm.assertEq(anchors.history(pact, host, 4, 1).length, 0);
    }

    function test_acceptsTheProofBetweenEveryPairOfSizes() public {
        for (uint64 old = 1; old < LARGEST; ++old) {
            for (uint64 size = old + 1; size <= LARGEST; ++size) {
                _start(old);
                _extend(old, size);
            }
        }
    }

    function test_refusesEveryTamperedProofBetweenEveryPairOfSizes() public {
        for (uint64 old = 1; old < LARGEST; ++old) {
            _start(old);
            for (uint64 size = old + 1; size <= LARGEST; ++size) {
                bytes32 root = tree.root(size);
                bytes32[] memory proof = tree.proof(old, size);
                for (uint256 i; i < proof.length; ++i) {
                    proof[i] = ~proof[i];
                    _assertInconsistent(old, size, root, proof);
                    proof[i] = ~proof[i];
                    _assertInconsistent(old, size, root, _resized(proof, i));
                }
                _assertInconsistent(old, size, root, _resized(proof, proof.length + 1));
                _assertInconsistent(old, size, ~root, proof);
                _assertInconsistent(old, size * 2, root, proof);
            }
        }
    }

    function testFuzz_acceptsGrowthAndRefusesARewrittenLeaf(uint8 first, uint8 growth, uint8 leaf) public {
        uint64 old = 1 + uint64(first) % 128;
        uint64 size = old + 1 + growth % 128;
        _start(old);
        tree.alter(leaf % old);
        _assertInconsistent(old, size, tree.root(size), tree.proof(old, size));
        tree.alter(old);
        _extend(old, size);
    }

    function test_aFirstAnchorTakesNoProof() public {
        _assertInconsistent(0, 2, tree.root(2), new bytes32[](1));
    }

    function test_theSizeMustGrow() public {
        _assertNotLarger(0, 0);
        _start(5);
        _assertNotLarger(5, 5);
        _assertNotLarger(4, 5);
    }

    function test_eachKeyHasItsOwnChannel() public {
        _start(5);
        address other = world.account("other");
        anchors.anchor(pact, other, 9, 0, new bytes32[](0), _sign(other, 9, 0));
        vm.assertEq(anchors.latest(pact, other).size, 9);
        _extend(5, 6);
    }

    function test_needsTheHostsSignatureOnThisCheckpoint() public {
        _assertUnsigned(host, _sign(world.account("other"), 1, 0));
        _assertUnsigned(host, _sign(host, 2, 0));
        _assertUnsigned(host, _sign(host, 1, keccak256("another root")));
        _assertUnsigned(host, "");
        _assertUnsigned(address(0), new bytes(65));
    }

    function test_aCheckpointWorksForNoOtherPactOrChain() public {
        bytes memory signature = _sign(host, 1, 0);
        pact = keccak256("another pact");
        _assertUnsigned(host, signature);

        signature = _sign(host, 1, 0);
        vm.chainId(8453);
        _assertUnsigned(host, signature);
    }

    /// @dev Moves to a new channel, and anchors its first `size` leaves.
    function _start(uint64 size) private {
        pact = keccak256(abi.encode(pact));
        bytes32 root = tree.root(size);
        anchors.anchor(pact, host, size, root, new bytes32[](0), _sign(host, size, root));
    }

    function _extend(uint64 old, uint64 size) private {
        bytes32 root = tree.root(size);
        anchors.anchor(pact, host, size, root, tree.proof(old, size), _sign(host, size, root));
        _assertAnchor(anchors.latest(pact, host), size, root, vm.getBlockTimestamp());
    }

    function _sign(address key, uint64 size, bytes32 root) private view returns (bytes memory) {
        bytes32 domain = world.domain("Surety Anchors", "1", address(anchors));
        bytes memory checkpoint = abi.encode(pact, size, root);
        return world.sign(key, world.digestOf(domain, "Checkpoint(bytes32 pact,uint64 size,bytes32 root)", checkpoint));
    }

    function _resized(bytes32[] memory proof, uint256 length) private pure returns (bytes32[] memory resized) {
        resized = new bytes32[](length);
        for (uint256 i; i < length && i < proof.length; ++i) {
            resized[i] = proof[i];
        }
    }

    function _assertAnchor(IAnchors.Anchor memory got, uint64 size, bytes32 root, uint256 time) private pure {
        vm.assertEq(abi.encode(got), abi.encode(root, size, time));
    }

    function _assertInconsistent(uint64 old, uint64 size, bytes32 root, bytes32[] memory proof) private {
        bytes memory signature = _sign(host, size, root);
        vm.expectRevert(abi.encodeWithSelector(IAnchors.NotConsistent.selector, old, size));
        anchors.anchor(pact, host, size, root, proof, signature);
    }

    function _assertNotLarger(uint64 size, uint64 anchored) private {
        bytes memory signature = _sign(host, size, 0);
        vm.expectRevert(abi.encodeWithSelector(IAnchors.NotLarger.selector, size, anchored));
        anchors.anchor(pact, host, size, 0, new bytes32[](0), signature);
    }

    function _assertUnsigned(address key, bytes memory signature) private {
        vm.expectRevert(abi.encodeWithSelector(IAnchors.NotSignedByHost.selector, key));
        anchors.anchor(pact, key, 1, 0, new bytes32[](0), signature);
    }
}
