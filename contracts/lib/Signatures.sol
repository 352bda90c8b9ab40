// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {State} from "../State.sol";
import {Consent, MAX_CONSENTS} from "../Types.sol";
import {ISignatures} from "../interfaces/ISignatures.sol";
import {Chain} from "./Chain.sol";
import {Hashes} from "./Hashes.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";

/// @notice Checks who has agreed to what.
library Signatures {
    /// @dev Tries the key first: an EIP-7702 account has code, which need not implement ERC-1271.
    function check(State storage s, address signer, bytes32 digest, bytes calldata signature) internal view {
        // The third result only details the failure.
        // slither-disable-next-line unused-return
        (address recovered, ECDSA.RecoverError failure,) = ECDSA.tryRecoverCalldata(digest, signature);
        if (failure == ECDSA.RecoverError.NoError && recovered == signer) return;
        if (signature.length == 0 && s.approved[signer][digest]) return;
        if (signer.code.length != 0 && SignatureChecker.isValidERC1271SignatureNow(signer, digest, signature)) return;
        revert ISignatures.BadSignature(signer);
    }

    /// @dev Checks every consent and uses up its nonce. The caller then names those that it needs.
    function spend(State storage s, Consent[] calldata consents, bytes32 domain, bytes32 consentType, bytes32 subject)
        internal
    {
        if (consents.length > MAX_CONSENTS) revert ISignatures.TooManyConsents(consents.length, MAX_CONSENTS);
        for (uint256 i; i < consents.length; ++i) {
            Consent calldata consent = consents[i];
            if (Chain.time() >= consent.expiry) revert ISignatures.ConsentExpired(consent.signer, consent.expiry);
            useNonce(s, consent.signer, consent.nonce);
            bytes32 digest = MessageHashUtils.toTypedDataHash(domain, Hashes.ofConsent(consent, consentType, subject));
            check(s, consent.signer, digest, consent.signature);
        }
    }

    function useNonce(State storage s, address signer, bytes32 nonce) internal {
        if (s.nonceUsed[signer][nonce]) revert ISignatures.NonceUsed(signer, nonce);
        s.nonceUsed[signer][nonce] = true;
    }

    function need(Consent[] calldata consents, address party) internal pure {
        for (uint256 i; i < consents.length; ++i) {
            if (consents[i].signer == party) return;
        }
        revert ISignatures.MissingConsent(party);
    }
}
