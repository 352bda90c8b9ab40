// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Terms} from "../../contracts/Types.sol";
import {IEscrow} from "../../contracts/interfaces/IEscrow.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {BOND, COVER, FUNDS, MIN_WINDOW} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";
import {Wallet} from "./support/Wallet.sol";

/// @notice What makes a consent valid, with `approve` and `revokeNonce`.
contract ConsentsTest is Fixture {
    uint256 private constant CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;

    function setUp() public {
        _deploy();
    }

    function test_approveStandsInForASignature() public {
        (Terms memory t, Consent[] memory c) = _signed();
        c[0].signature = "";
        bytes32 digest = world.consentDigest(t, c[0]);
        vm.prank(stranger);
        escrow.approve(digest);
        vm.assertFalse(escrow.isApproved(operator, digest));
        _assertBadSignature(t, c, operator);

        _expectEvent();
        emit ISignatures.Approved(operator, digest);
        vm.prank(operator);
        escrow.approve(digest);
        vm.assertTrue(escrow.isApproved(operator, digest));
        c[0].signature = hex"01";
        _assertBadSignature(t, c, operator);

        c[0].signature = "";
        _assertOpens(t, c);
    }

    function test_revokeNonceTakesAConsentBack() public {
        (Terms memory t, Consent[] memory c) = _signed();
        vm.assertFalse(escrow.isNonceUsed(client, c[1].nonce));
        _expectEvent();
        emit ISignatures.NonceRevoked(client, c[1].nonce);
        vm.prank(client);
        escrow.revokeNonce(c[1].nonce);

        vm.assertTrue(escrow.isNonceUsed(client, c[1].nonce));
        vm.expectRevert(abi.encodeWithSelector(ISignatures.NonceUsed.selector, client, c[1].nonce));
        escrow.open(t, c);
    }

    function test_revokeNonceTouchesNobodyElsesNonceAndNoUsedOne() public {
        (Terms memory t, Consent[] memory c) = _signed();
        vm.prank(stranger);
        escrow.revokeNonce(c[1].nonce);
        _assertOpens(t, c);

        _refuses(client, abi.encodeWithSelector(ISignatures.NonceUsed.selector, client, c[1].nonce));
        escrow.revokeNonce(c[1].nonce);
    }

    function test_aConsentLastsUntilItsExpiry() public {
        (Terms memory t, Consent[] memory c) = _signed();
        vm.warp(c[0].expiry);
        vm.expectRevert(abi.encodeWithSelector(ISignatures.ConsentExpired.selector, operator, c[0].expiry));
        escrow.open(t, c);

        vm.warp(c[0].expiry - 1);
        _assertOpens(t, c);
    }

    function test_aConsentBindsItsTermsNonceAndExpiry() public {
        (Terms memory t, Consent[] memory c) = _signed();
        ++t.roles[2].pledge;
        _assertBadSignature(t, c, operator);

        (t, c) = _signed();
        ++c[1].expiry;
        _assertBadSignature(t, c, client);

        (t, c) = _signed();
        c[2].nonce = keccak256("another");
        _assertBadSignature(t, c, researcher);
    }

    function test_aConsentWorksOnNoOtherChain() public {
        (Terms memory t, Consent[] memory c) = _signed();
        vm.chainId(8453);
        _assertBadSignature(t, c, operator);
    }

    function test_aConsentWorksOnNoOtherEscrow() public {
        (Terms memory t, Consent[] memory c) = _signed();
        escrow = IEscrow(vm.deployCode("Escrow.sol:Escrow", abi.encode(usdc, MIN_WINDOW, address(0))));
        _assertBadSignature(t, c, operator);
    }

    function test_anOpeningsConsentsAmendNothing() public {
        (Terms memory t, Consent[] memory c) = _signed();
        pact = escrow.open(t, c);
        vm.warp(COVER);
        t = world.nextTerms(pact);
        vm.expectRevert(abi.encodeWithSelector(ISignatures.NonceUsed.selector, operator, c[0].nonce));
        escrow.amend(t, c);
    }

    function test_oneConsentDoesNotCountTwice() public {
        (Terms memory t, Consent[] memory c) = _signed();
        c[1] = c[0];
        vm.expectRevert(abi.encodeWithSelector(ISignatures.NonceUsed.selector, operator, c[0].nonce));
        escrow.open(t, c);
    }

    function test_refusesAnotherKeysSignature() public {
        (Terms memory t, Consent[] memory c) = _signed();
        c[1].signature = world.sign(stranger, world.consentDigest(t, c[1]));
        _assertBadSignature(t, c, client);
    }

    function test_refusesTheMirrorImageOfASignature() public {
        (Terms memory t, Consent[] memory c) = _signed();
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(world.keyOf(client), world.consentDigest(t, c[1]));
        c[1].signature = abi.encodePacked(r, CURVE_ORDER - uint256(s), 55 - v);
        _assertBadSignature(t, c, client);
    }

    function test_aBadSignatureDoesNotPassForTheZeroAddress() public {
        Terms memory t = world.jointTerms(Mode.Operator);
        t.counterparty.owner = address(0);
        Consent[] memory c = world.consents(t);
        c[1].signature = new bytes(65);
        _assertBadSignature(t, c, address(0));
    }

    function test_aContractWalletConsentsByErc1271() public {
        Terms memory t = world.jointTerms(Mode.Operator);
        t.counterparty.owner = address(new Wallet(client));
        Consent[] memory c = world.consents(t);
        c[1].signature = world.sign(stranger, world.consentDigest(t, c[1]));
        _assertBadSignature(t, c, t.counterparty.owner);

        c[1].signature = world.sign(client, world.consentDigest(t, c[1]));
        _assertOpens(t, c);
    }

    // This EVM version has no EIP-7702, so the next two put code on a keyed account, which is all the escrow sees.

    function test_aDelegatedAccountConsentsByItsKeyThoughItsCodeReverts() public {
        vm.etch(client, hex"5f5ffd");
        (Terms memory t, Consent[] memory c) = _signed();
        c[1].signature = world.sign(stranger, world.consentDigest(t, c[1]));
        _assertBadSignature(t, c, client);

        (t, c) = _signed();
        _assertOpens(t, c);
    }

    function test_aDelegatedAccountConsentsByItsCode() public {
        vm.etch(client, address(new Wallet(stranger)).code);
        (Terms memory t, Consent[] memory c) = _signed();
        c[1].signature = world.sign(stranger, world.consentDigest(t, c[1]));
        _assertOpens(t, c);
    }

    function test_takesUpTo34Consents() public {
        (Terms memory t, Consent[] memory c) = _signed();
        vm.expectRevert(abi.encodeWithSelector(ISignatures.TooManyConsents.selector, 35, 34));
        escrow.open(t, new Consent[](35));

        address[] memory signers = new address[](34);
        for (uint256 i; i < signers.length; ++i) {
            signers[i] = i < c.length ? c[i].signer : stranger;
        }
        _assertOpens(t, world.consentsBy(t, signers));
    }

    function _signed() private returns (Terms memory t, Consent[] memory c) {
        t = world.jointTerms(Mode.Operator);
        c = world.consents(t);
    }

    function _assertOpens(Terms memory t, Consent[] memory c) private {
        escrow.open(t, c);
        _assertBond(operator, FUNDS - BOND, BOND);
    }

    function _assertBadSignature(Terms memory t, Consent[] memory c, address signer) private {
        vm.expectRevert(abi.encodeWithSelector(ISignatures.BadSignature.selector, signer));
        escrow.open(t, c);
    }
}
