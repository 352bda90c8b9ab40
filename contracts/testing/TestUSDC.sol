// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {IERC3009} from "../interfaces/IERC3009.sol";
import {Ownable} from "@openzeppelin/contracts/access/Ownable.sol";
import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Pausable} from "@openzeppelin/contracts/utils/Pausable.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";

/// @title A worthless stand-in for USDC, for local chains
/// @notice Like USDC it has six decimals, a blocklist, a pause and ERC-3009. Unlike USDC, anyone may mint it.
contract TestUSDC is ERC20, EIP712, IERC3009, Ownable, Pausable {
    bytes32 private constant RECEIVE_TYPE = keccak256(
        "ReceiveWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,"
        "bytes32 nonce)"
    );

    mapping(address account => bool) public isBlocklisted;
    mapping(address authorizer => mapping(bytes32 nonce => bool)) public authorizationState;

    error Blocklisted(address account);
    error SupplyTooLarge();
    error CallerIsNotPayee(address caller);
    error AuthorizationNotValidNow(uint256 validAfter, uint256 validBefore);
    error AuthorizationUsed(bytes32 nonce);
    error BadAuthorization(address from);

    constructor(address admin) ERC20("Test USDC", "USDC") EIP712("Test USDC", "2") Ownable(admin) {}

    /// @dev The cap keeps the escrow's assumption about the supply true.
    function mint(address to, uint256 amount) external {
        if (totalSupply() + amount > type(uint96).max) revert SupplyTooLarge();
        _mint(to, amount);
    }

    function setBlocklisted(address account, bool blocklisted) external onlyOwner {
        isBlocklisted[account] = blocklisted;
    }

    function setPaused(bool pause) external onlyOwner {
        if (pause) _pause();
        else _unpause();
    }

    function receiveWithAuthorization(
        address from,
        address to,
        uint256 value,
        uint256 validAfter,
        uint256 validBefore,
        bytes32 nonce,
        bytes memory signature
    ) external {
        if (msg.sender != to) revert CallerIsNotPayee(msg.sender);
        uint256 time = block.timestamp;
        // ERC-3009 defines validity by the block's time.
        // slither-disable-next-line timestamp
        if (time <= validAfter || time >= validBefore) revert AuthorizationNotValidNow(validAfter, validBefore);
        if (authorizationState[from][nonce]) revert AuthorizationUsed(nonce);
        bytes32 message = keccak256(abi.encode(RECEIVE_TYPE, from, to, value, validAfter, validBefore, nonce));
        if (!SignatureChecker.isValidSignatureNow(from, _hashTypedDataV4(message), signature)) {
            revert BadAuthorization(from);
        }

        authorizationState[from][nonce] = true;
        _transfer(from, to, value);
    }

    // forge-lint: disable-next-line(mixed-case-function)
    function DOMAIN_SEPARATOR() external view returns (bytes32) {
        return _domainSeparatorV4();
    }

    function version() external view returns (string memory) {
        return _EIP712Version();
    }

    function decimals() public pure override returns (uint8) {
        return 6;
    }

    function _update(address from, address to, uint256 value) internal override whenNotPaused {
        if (isBlocklisted[from]) revert Blocklisted(from);
        if (isBlocklisted[to]) revert Blocklisted(to);
        super._update(from, to, value);
    }
}
