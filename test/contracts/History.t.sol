// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Mode, Ruling} from "../../contracts/Types.sol";
import {ICases} from "../../contracts/interfaces/ICases.sol";
import {IRoles} from "../../contracts/interfaces/IRoles.sol";
import {
    CAUSAL,
    CLAIM_WINDOW,
    COVER,
    FIRST_BLOCK,
    MAIN,
    RESEARCHER,
    WRITER,
    blame,
    bondId,
    upheld
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {Vm, vm} from "./support/Vm.sol";

/// @notice A client can walk back through the events of a pact or a bond, one block at a time.
contract HistoryTest is Fixture {
    mapping(bytes32 subject => uint256) private lastBlock;
    mapping(bytes32 signature => bool) private seen;
    uint256 private kindsSeen;

    /// @dev Gives each step a block of its own, with a gap before it.
    modifier step() {
        vm.roll(vm.getBlockNumber() + 3);
        vm.recordLogs();
        _;
        Vm.Log[] memory logs = vm.getRecordedLogs();
        for (uint256 i; i < logs.length; ++i) {
            _follow(logs[i]);
        }
    }

    function setUp() public {
        _deploy();
    }

    function test_eachEventNamesTheBlockOfTheOneBefore() public {
        address[6] memory parties = [operator, client, researcher, summarizer, writer, newcomer];
        for (uint256 i; i < parties.length; ++i) {
            lastBlock[bondId(parties[i])] = FIRST_BLOCK;
        }
        _open(Mode.Pooled);
        _call(writer, abi.encodeCall(escrow.cancel, (pact)));
        _open(Mode.Operator);
        vm.warp(COVER + 1);
        _playCase();
        _playChanges();

        // BondChanged, and all 19 events of a pact.
        vm.assertEq(kindsSeen, 20);
        vm.assertEq(escrow.getPact(pact).lastEvent, lastBlock[pact]);
        for (uint256 i; i < parties.length; ++i) {
            vm.assertEq(escrow.getBond(bondId(parties[i])).lastEvent, lastBlock[bondId(parties[i])]);
        }
    }

    function _playCase() private {
        caseId = keccak256(abi.encode(pact, "causal", bytes32(0)));
        _call(client, abi.encodeCall(escrow.file, (pact, CAUSAL, 0, COVER)));
        _call(writer, abi.encodeCall(escrow.answer, (pact, caseId, 0)));
        _settle();
        _call(client, abi.encodeCall(escrow.reopen, (pact, caseId)));
        _rule(upheld());
        _call(operator, abi.encodeCall(escrow.appeal, (pact, caseId, MAIN)));
        _rule(upheld());
        _settle();
        _rule(blame(WRITER, 1000));
        _settle();
    }

    function _playChanges() private {
        _call(operator, abi.encodeCall(escrow.topUp, (pact, 1)));
        _call(operator, abi.encodeCall(escrow.nominate, (world.swapOf(pact, 2, newcomer))));
        _swapAndAmend();
        _call(researcher, abi.encodeCall(escrow.leaveRole, (pact, RESEARCHER, false)));
        _call(client, abi.encodeCall(escrow.giveNotice, (pact)));
        _call(client, abi.encodeCall(escrow.endNow, (pact)));
        _skip(CLAIM_WINDOW);
        _call(stranger, abi.encodeCall(escrow.release, (pact, RESEARCHER)));
    }

    function _open(Mode mode) private step {
        pact = world.openJoint(mode);
    }

    function _swapAndAmend() private step {
        world.replace(pact, 2, newcomer, 0);
        world.amend(world.nextTerms(pact));
    }

    function _rule(Ruling memory ruling) private step {
        _decide(ruling);
    }

    function _settle() private step {
        _finish();
    }

    function _call(address caller, bytes memory data) private step {
        vm.prank(caller);
        (bool ok,) = address(escrow).call(data);
        vm.assertTrue(ok);
    }

    /// @dev `previous` is every event's last word, but for three whose structs and lists are encoded after it.
    function _follow(Vm.Log memory log) private {
        uint256[] memory words = abi.decode(bytes.concat(abi.encode(32, log.data.length / 32), log.data), (uint256[]));
        uint256 index = words.length - 1;
        if (log.topics[0] == ICases.Ruled.selector || log.topics[0] == IRoles.SwapNominated.selector) index = 3;
        if (log.topics[0] == ICases.CaseClosed.selector) index = 4;
        vm.assertEq(words[index], lastBlock[log.topics[1]]);
        lastBlock[log.topics[1]] = vm.getBlockNumber();

        if (!seen[log.topics[0]]) ++kindsSeen;
        seen[log.topics[0]] = true;
    }
}
