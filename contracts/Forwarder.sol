// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {ERC2771Forwarder} from "@openzeppelin/contracts/metatx/ERC2771Forwarder.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";

/// @notice Carries a party's signed request to the escrow, so that a party needs no ETH.
contract Forwarder is ERC2771Forwarder {
    constructor() ERC2771Forwarder("Surety Forwarder") {}

    /// @dev Adds ERC-1271 to OpenZeppelin's check of the key, so that a contract wallet needs no ETH either.
    function _recoverForwardRequestSigner(ForwardRequestData calldata request)
        internal
        view
        override
        returns (bool isValid, address signer)
    {
        (isValid, signer) = super._recoverForwardRequestSigner(request);
        if (signer == request.from || request.from.code.length == 0) return (isValid, signer);
        if (SignatureChecker.isValidERC1271SignatureNow(request.from, _digest(request), request.signature)) {
            return (true, request.from);
        }
    }

    function _digest(ForwardRequestData calldata r) private view returns (bytes32) {
        bytes memory head = abi.encode(FORWARD_REQUEST_TYPEHASH, r.from, r.to, r.value, r.gas);
        return
            _hashTypedDataV4(keccak256(bytes.concat(head, abi.encode(nonces(r.from), r.deadline, keccak256(r.data)))));
    }
}
