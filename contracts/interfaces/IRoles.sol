// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef, Consent, Swap} from "../Types.sol";

/// @title Roles
/// @notice Agents come and go while a joint pact is active. A leaver's pledge stays through its tail.
interface IRoles {
    event SwapNominated(bytes32 indexed pact, uint16 leaver, BondRef arrival, uint40 noticeEnd, uint40 previous);
    event Swapped(
        bytes32 indexed pact, uint16 leaver, uint40 departure, uint16 arrival, bytes32 handoff, uint40 previous
    );
    event AgentLeaving(bytes32 indexed pact, uint16 tenure, uint40 end, bool breach, uint96 penalty, uint40 previous);

    error SwapMismatch(string field);
    error OverlapTooLong(uint32 overlap, uint32 limit);
    error AlreadyNominated(uint40 time);
    error NotTheAgent(address caller, uint16 tenure);
    error TenureEndsSooner(uint16 tenure, uint40 end);
    error NotRescinded(uint16 tenure);

    /// @notice Gives the leaver notice of a swap, after which its refusal blocks nothing. Only the operator may.
    /// @dev The notice is for the version, the leaver, the arrival and the overlap. The handoff may change.
    function nominate(Swap calldata change) external;

    /// @notice When a swap was nominated, or zero.
    function nominatedAt(Swap calldata change) external view returns (uint40);

    /// @notice Starts the arrival's tenure now with the role's full pledge, and ends the leaver's after the
    /// overlap. Anyone may submit it.
    /// @dev The operator and the arrival must consent; the counterparty too where the role says so; and the leaver,
    /// unless it has gone or the swap was nominated a notice period ago.
    function swap(Swap calldata change, Consent[] calldata consents) external;

    /// @notice Ends the caller's tenure after the notice period, or now at the cost of the exit penalty.
    function leaveRole(bytes32 pact, uint16 tenure, bool withNotice) external;

    /// @notice Records that an agent itself ended its agent pact more than `minWindow` before its tenure ends.
    /// That ends the tenure, if it has not ended, and costs the exit penalty. Anyone may, from the agent pact's end
    /// until the pledge is released.
    function recordRescission(bytes32 pact, uint16 tenure) external;
}
