// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @notice The cheatcodes and assertions of forge that these tests use.
interface Vm {
    enum Context {
        TestGroup,
        Test,
        Coverage
    }

    struct Log {
        bytes32[] topics;
        bytes data;
        address emitter;
    }

    function addr(uint256 key) external pure returns (address);
    function label(address account, string calldata name) external;
    function sign(uint256 key, bytes32 digest) external pure returns (uint8 v, bytes32 r, bytes32 s);
    function eip712HashStruct(string calldata types, bytes calldata encoded) external pure returns (bytes32);
    function toString(uint256 value) external pure returns (string memory);
    function split(string calldata input, string calldata delimiter) external pure returns (string[] memory);

    function deployCode(string calldata artifact) external returns (address);
    function deployCode(string calldata artifact, bytes calldata arguments) external returns (address);
    function etch(address account, bytes calldata code) external;
    function mockCall(address callee, bytes calldata data, bytes calldata result) external;
    function prank(address sender) external;
    function chainId(uint256 id) external;
    function roll(uint256 number) external;
    function warp(uint256 time) external;
    function getBlockNumber() external view returns (uint256);
    function getBlockTimestamp() external view returns (uint256);
    function snapshotState() external returns (uint256 id);
    function revertToState(uint256 id) external returns (bool);
    function revertToStateAndDelete(uint256 id) external returns (bool);
    function pauseGasMetering() external;

    function isContext(Context context) external view returns (bool);
    function skip(bool skipped) external;
    function expectRevert(bytes calldata data) external;
    function expectEmit(address emitter) external;
    function recordLogs() external;
    function getRecordedLogs() external returns (Log[] memory);

    function assertTrue(bool condition) external pure;
    function assertFalse(bool condition) external pure;
    function assertEq(uint256 got, uint256 want) external pure;
    function assertEq(uint256 got, uint256 want, string calldata what) external pure;
    function assertEq(address got, address want) external pure;
    function assertEq(bytes32 got, bytes32 want) external pure;
    function assertEq(string calldata got, string calldata want) external pure;
    function assertEq(bytes calldata got, bytes calldata want) external pure;
    function assertLe(uint256 got, uint256 limit) external pure;
    function assertLe(uint256 got, uint256 limit, string calldata what) external pure;
    function assertLt(uint256 got, uint256 limit) external pure;
}

// forge-lint: disable-next-line(screaming-snake-case-const)
Vm constant vm = Vm(0x7109709ECfa91a80626fF3989D68f67F5b1DD12D);
