// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IAnchors} from "../../../contracts/interfaces/IAnchors.sol";
import {IPacts} from "../../../contracts/interfaces/IPacts.sol";
import {pledgedBy} from "../support/Defaults.sol";
import {vm} from "../support/Vm.sol";
import {Exit} from "./Exit.sol";
import {reachable} from "./Reachable.sol";
import {GhostPact, GhostStake} from "./ghost/Records.sol";

/// @notice The seven invariants of docs/protocol.md. Forge checks each after every step of random walks.
contract InvariantsTest is Exit {
    struct FuzzSelector {
        address addr;
        bytes4[] selectors;
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(this);
    }

    function targetSelectors() external view returns (FuzzSelector[] memory targets) {
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector({addr: address(this), selectors: new bytes4[](1)});
        targets[0].selectors[0] = this.step.selector;
    }

    function invariant_1_tokensCoverEveryBondAndDeposit() public view {
        uint256[] memory pledges = _seenPledgesByBond();
        uint256 owed = depositsHeld;
        for (uint256 i; i < bondIds.length; ++i) {
            vm.assertEq(pledgedBy(escrow, bondIds[i]), pledges[i], "invariant 1: the sum of a bond's pledges");
            owed += escrow.getBond(bondIds[i]).free + pledges[i];
        }
        vm.assertEq(usdc.balanceOf(address(escrow)), owed, "invariant 1: the token balance");
    }

    function invariant_2_noPledgeLosesMoreThanWasSigned() public view {
        for (uint256 i; i < pactIds.length; ++i) {
            GhostPact storage p = pacts[pactIds[i]];
            for (uint256 tenure; tenure < p.tenures.length; ++tenure) {
                require(p.tenures[tenure].seenPenalty <= p.tenures[tenure].penalty, "invariant 2: exit penalty");
                for (uint256 v; v < p.versions.length; ++v) {
                    GhostStake storage stake = p.versions[v].stakes[tenure];
                    require(stake.seenLost <= stake.amount + stake.toppedUp, "invariant 2: a version's cases");
                }
            }
            for (uint256 j; j < p.cases.length; ++j) {
                require(p.cases[j].seenClawedBack <= p.cases[j].seenPaid, "invariant 2: a clawback");
            }
        }
    }

    /// @dev The ghost ledger moves money between parties only for a ruling, a concession, a deposit or an exit.
    function invariant_3_moneyIsLostOnlyForCause() public view {
        require(bytes(disagreement).length == 0, string.concat("invariant 3: the escrow ", disagreement));
        for (uint256 i; i < bondIds.length; ++i) {
            vm.assertEq(escrow.getBond(bondIds[i]).free, bonds[bondIds[i]].free, "invariant 3: free");
            vm.assertEq(pledgedBy(escrow, bondIds[i]), bonds[bondIds[i]].pledged, "invariant 3: pledged");
        }
    }

    function invariant_4_anIncidentPaysOnceForEachPredicate() public view {
        for (uint256 i; i < pactIds.length; ++i) {
            GhostPact storage p = pacts[pactIds[i]];
            for (uint256 j; j < p.cases.length; ++j) {
                require(seenPayouts[p.cases[j].id] <= 1, "invariant 4: payouts");
            }
        }
    }

    function invariant_5_noPledgeIsFreedWithinACasesReach() public view {
        for (uint256 i; i < pactIds.length; ++i) {
            GhostPact storage p = pacts[pactIds[i]];
            for (uint16 tenure; tenure < p.tenures.length; ++tenure) {
                (bool reached, uint256 amount) = _reach(p, tenure);
                if (!reached) continue;
                IPacts.PledgeView memory seen = escrow.getPledge(p.id, tenure);
                require(!seen.pledge.released, "invariant 5: released");
                require(amount <= seen.pledge.amount, "invariant 5: lowered");
            }
        }
    }

    /// @dev The parties take turns, one after each step.
    function invariant_6_eachPartyCanLeaveAlone() public {
        uint256 snapshot = vm.snapshotState();
        _exitAlone(bonds[bondIds[vm.getBlockNumber() % bondIds.length]].owner);
        vm.revertToStateAndDelete(snapshot);
    }

    function invariant_7_anchoredHistoryOnlyGrows() public view {
        IAnchors.Anchor[] memory history = anchors.history(CHANNEL, host, 0, type(uint256).max);
        require(keccak256(abi.encode(history)) == keccak256(abi.encode(anchored)), "invariant 7: history changed");
        if (history.length == 0) return;
        IAnchors.Anchor memory last = history[history.length - 1];
        require(last.root == tree.root(last.size), "invariant 7: the log was rewritten");
        require(history.length == 1 || history[history.length - 2].size < last.size, "invariant 7: the log shrank");
    }

    /// @dev An invariant says nothing of a state that the handlers never reach.
    function test_theHandlersReachEveryOperationAndState() public {
        vm.pauseGasMetering();
        for (uint256 seed; seed < 2500; ++seed) {
            this.step(seed);
            this.invariant_3_moneyIsLostOnlyForCause();
        }
        string[] memory wanted = reachable();
        string memory missed;
        for (uint256 i; i < wanted.length; ++i) {
            if (tally[wanted[i]] == 0) missed = string.concat(missed, wanted[i], "; ");
        }
        vm.assertEq(missed, "");
    }

    function _seenPledgesByBond() private view returns (uint256[] memory sums) {
        sums = new uint256[](bondIds.length);
        for (uint256 i; i < pactIds.length; ++i) {
            uint16[] memory unreleased = escrow.getPact(pactIds[i]).unreleased;
            for (uint256 j; j < unreleased.length; ++j) {
                IPacts.PledgeView memory seen = escrow.getPledge(pactIds[i], unreleased[j]);
                for (uint256 b; b < sums.length; ++b) {
                    if (bondIds[b] == seen.pledge.bond) sums[b] += seen.pledge.amount;
                }
            }
        }
    }
}
