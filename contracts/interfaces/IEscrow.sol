// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IBonds} from "./IBonds.sol";
import {ICases} from "./ICases.sol";
import {IPacts} from "./IPacts.sol";
import {IRoles} from "./IRoles.sol";
import {ISignatures} from "./ISignatures.sol";

/// @title The Surety escrow
/// @notice Holds bonds, enforces pacts and settles cases. It has no owner, upgrade, pause or fee.
///
/// Safety assumes that:
/// - the token moves exactly the amount asked or reverts, calls nobody back, and has a supply below 2^96;
/// - no threshold of a pact's second panel signs a false ruling, and a party that the first panel wrongs appeals;
/// - the forwarder passes on only what the named sender signed.
///
/// Liveness assumes that:
/// - a party can get a transaction mined within `minWindow`;
/// - the token is not paused, and has blocklisted neither the escrow nor the recipient, when a party withdraws;
/// - a party that must file or appeal has the deposit free in its bond, or the token lets somebody post it in time.
///
/// No pledge depends on any other party, seat or relayer for its release.
interface IEscrow is IBonds, ISignatures, IPacts, IRoles, ICases {
    error ZeroMinWindow();

    function token() external view returns (address);

    /// @notice The floor for every window in a pact's terms.
    function minWindow() external view returns (uint32);
}
