// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode} from "../../../../contracts/Types.sol";
import {IAnchors} from "../../../../contracts/interfaces/IAnchors.sol";
import {FUNDS, MAIN, START} from "../../support/Defaults.sol";
import {Tree} from "../../support/Tree.sol";
import {vm} from "../../support/Vm.sol";
import {World} from "../../support/World.sol";
import {GhostPact} from "../ghost/Records.sol";
import {AnchorHandler} from "./AnchorHandler.sol";
import {BondHandler} from "./BondHandler.sol";
import {CaseHandler} from "./CaseHandler.sol";
import {RoleHandler} from "./RoleHandler.sol";

/// @notice Sets the scene, and takes one random step at a time.
abstract contract Handler is AnchorHandler, BondHandler, CaseHandler, RoleHandler {
    function setUp() public {
        vm.warp(START);
        world = World(vm.deployCode("World.sol:World"));
        world.deploy();
        (escrow, usdc) = (world.escrow(), world.usdc());
        (anchors, tree, host) = (IAnchors(vm.deployCode("Anchors.sol:Anchors")), new Tree(), world.account("host"));

        _addBond("operator", MAIN);
        _addBond("client", MAIN);
        _addBond("researcher", MAIN);
        _addBond("researcher", "second");
        _addBond("summarizer", MAIN);
        _addBond("writer", MAIN);
        for (uint256 i = FIRST_AGENT_BOND; i < bondIds.length; ++i) {
            _open(Mode.Agent, bondIds[i], false);
        }
        _open(Mode.Operator, bondIds[OPERATOR_BOND], false);
        _open(Mode.Pooled, bondIds[OPERATOR_BOND], false);
        vm.warp(START + 2 days);
    }

    /// @dev One entry point, so that the operations have weights: a case needs many steps to reach its end.
    function step(uint256 seed) external {
        dice ^= seed;
        vm.roll(vm.getBlockNumber() + 1);
        uint256 roll = _below(100);
        if (roll < 44) _pursue();
        else if (roll < 56) _file();
        else if (roll < 63) _releaseAll();
        else if (roll < 69) _openAnother();
        else if (roll < 74) _amend();
        else if (roll < 79) _swap();
        else if (roll < 82) _leaveRole();
        else if (roll < 84) _rescind();
        else if (roll < 87) _topUp();
        else if (roll < 88) _end();
        else if (roll < 90) _wait();
        else if (roll < 91) _post(bonds[_someBond()], _amount(50_000e6));
        else if (roll < 92) _postFor();
        else if (roll < 93) _postWithAuthorization();
        else if (roll < 95) _withdraw();
        else if (roll < 97) _troubleToken();
        else _anchor();
    }

    function _wait() private {
        GhostPact storage p = _somePact(false);
        uint256[4] memory dates = [_now() + 1 hours, p.coverStart, p.end, p.tenures[_below(p.tenures.length)].end];
        _approach(dates[_below(dates.length)]);
    }

    function _addBond(string memory owner, string memory name) private {
        bytes32 id = keccak256(abi.encode(world.account(owner), name));
        bondIds.push(id);
        (bonds[id].owner, bonds[id].name) = (world.account(owner), name);
        _post(bonds[id], FUNDS);
    }
}
