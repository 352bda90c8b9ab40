// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

/// @title Bonds
/// @notice A bond is a token balance keyed by owner and name. Part of it is free, and part is pledged to pacts.
/// Only `withdraw` sends tokens out. Every other payment credits a bond, so a party that the token has blocklisted
/// cannot hold up a case.
interface IBonds {
    enum BondChange {
        Posted, // free rises
        Withdrawn, // free falls
        Pledged, // free falls, and a pledge rises
        Released, // a pledge falls, and free rises
        Deposited, // free falls, for a case's deposit
        Credited // free rises, by a payment or a returned deposit
    }

    struct BondView {
        address owner;
        string name;
        uint96 free;
        uint40 lastEvent; // the block of its latest BondChanged
    }

    /// @notice The bond's free balance changed. What its pledges pay is in their pacts' events.
    /// @param pact Zero when tokens enter or leave the escrow.
    /// @param previous The block of the bond's event before this one, or zero.
    event BondChanged(bytes32 indexed bond, BondChange change, uint96 amount, bytes32 pact, uint40 previous);

    error BadName(string name, uint256 maxBytes);
    error ZeroAddress();
    error ZeroAmount();
    error BadRecipient(address to);
    error UnknownBond(address owner, string name);
    error InsufficientFree(address owner, string name, uint96 needed, uint96 free);

    /// @notice Moves tokens that the caller has approved into its bond `name`, creating the bond if need be.
    function post(string calldata name, uint96 amount) external;

    /// @notice Gives tokens that the caller has approved to a bond that exists. A friend can thus fund the appeal of
    /// a party that the token has blocklisted.
    function postFor(address owner, string calldata name, uint96 amount) external;

    /// @notice Moves tokens into the bond of `owner` by ERC-3009. Anyone may submit it.
    /// @dev The authorisation's nonce is `keccak256(abi.encode(bond id, salt))`, so it can fund no other bond. The
    /// token accepts it from the escrow alone, so nobody can spend it first to make this call fail.
    function postWithAuthorization(
        address owner,
        string calldata name,
        uint96 amount,
        uint256 validBefore,
        bytes32 salt,
        bytes calldata signature
    ) external;

    /// @notice Sends free balance from the caller's bond `name` to any address but the escrow's own.
    function withdraw(string calldata name, address to, uint96 amount) external;

    /// @notice A bond and its free balance. All fields are zero if there is no such bond.
    function getBond(bytes32 id) external view returns (BondView memory);

    /// @notice A bond's pledged part: the sum of its pledges in up to `limit` of the pacts in its owner's `pactsOf`.
    /// @return pledged The sum over that page.
    /// @return pacts How many pacts its owner has in all.
    function pledgedBy(bytes32 id, uint256 offset, uint256 limit) external view returns (uint96 pledged, uint256 pacts);

    /// @notice Up to `limit` of an owner's bonds, oldest first.
    function bondsOf(address owner, uint256 offset, uint256 limit) external view returns (bytes32[] memory);
}
