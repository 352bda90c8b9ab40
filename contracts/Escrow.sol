// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Bond, Pact, State} from "./State.sol";
import {Consent, Ruling, Submission, Swap, Terms, Vote} from "./Types.sol";
import {IERC3009} from "./interfaces/IERC3009.sol";
import {IEscrow} from "./interfaces/IEscrow.sol";
import {Docket} from "./lib/Docket.sol";
import {Hashes} from "./lib/Hashes.sol";
import {Ledger} from "./lib/Ledger.sol";
import {Pacts} from "./lib/Pacts.sol";
import {Signatures} from "./lib/Signatures.sol";
import {Hearings} from "./logic/Hearings.sol";
import {Lifecycle} from "./logic/Lifecycle.sol";
import {Roles} from "./logic/Roles.sol";
import {Settlement} from "./logic/Settlement.sol";
import {Signing} from "./logic/Signing.sol";
import {Views} from "./logic/Views.sol";
import {ERC2771Context} from "@openzeppelin/contracts/metatx/ERC2771Context.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";
import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @title The Surety escrow
/// @notice The rules are documented on IEscrow and the interfaces that it gathers.
/// @dev This contract alone touches the token and knows who is calling. The rest is in logic/, as linked libraries
/// because one contract cannot hold it. Their addresses are part of this bytecode, and can never change.
contract Escrow is IEscrow, EIP712, ERC2771Context {
    using Ledger for State;
    using SafeERC20 for IERC20;

    address private immutable TOKEN;
    uint32 private immutable MIN_WINDOW;

    State private state;

    constructor(address token_, uint32 minWindow_, address forwarder) EIP712("Surety", "1") ERC2771Context(forwarder) {
        if (token_ == address(0)) revert ZeroAddress();
        if (minWindow_ == 0) revert ZeroMinWindow();
        TOKEN = token_;
        MIN_WINDOW = minWindow_;
    }

    // Bonds

    function post(string calldata name, uint96 amount) external {
        _post(_msgSender(), name, amount);
        IERC20(TOKEN).safeTransferFrom(_msgSender(), address(this), amount);
    }

    function postFor(address owner, string calldata name, uint96 amount) external {
        _existingBond(owner, name);
        _post(owner, name, amount);
        IERC20(TOKEN).safeTransferFrom(_msgSender(), address(this), amount);
    }

    function postWithAuthorization(
        address owner,
        string calldata name,
        uint96 amount,
        uint256 validBefore,
        bytes32 salt,
        bytes memory signature
    ) external {
        bytes32 nonce = keccak256(abi.encode(_post(owner, name, amount), salt));
        IERC3009(TOKEN).receiveWithAuthorization(owner, address(this), amount, 0, validBefore, nonce, signature);
    }

    function withdraw(string calldata name, address to, uint96 amount) external {
        if (amount == 0) revert ZeroAmount();
        if (to == address(0) || to == address(this)) revert BadRecipient(to);

        state.withdraw(_existingBond(_msgSender(), name), amount);
        IERC20(TOKEN).safeTransfer(to, amount);
    }

    // Signatures

    function approve(bytes32 digest) external {
        state.approved[_msgSender()][digest] = true;
        emit Approved(_msgSender(), digest);
    }

    function revokeNonce(bytes32 nonce) external {
        Signatures.useNonce(state, _msgSender(), nonce);
        emit NonceRevoked(_msgSender(), nonce);
    }

    // Pacts

    function open(Terms calldata terms, Consent[] calldata consents) external returns (bytes32) {
        return Signing.open(state, terms, consents, _domainSeparatorV4(), MIN_WINDOW);
    }

    function amend(Terms calldata terms, Consent[] calldata consents) external {
        Signing.amend(state, terms, consents, _domainSeparatorV4(), MIN_WINDOW);
    }

    function cancel(bytes32 pact) external {
        Lifecycle.cancel(state, pact, _msgSender());
    }

    function topUp(bytes32 pact, uint96 amount) external {
        Lifecycle.topUp(state, pact, amount, _msgSender());
    }

    function giveNotice(bytes32 pact) external {
        Lifecycle.giveNotice(state, pact, _msgSender());
    }

    function endNow(bytes32 pact) external {
        Lifecycle.endNow(state, pact, _msgSender());
    }

    function release(bytes32 pact, uint16 tenure) external {
        Lifecycle.release(state, pact, tenure);
    }

    // Roles

    function nominate(Swap calldata change) external {
        Roles.nominate(state, change, _msgSender());
    }

    function swap(Swap calldata change, Consent[] calldata consents) external {
        Roles.swap(state, change, consents, _domainSeparatorV4());
    }

    function leaveRole(bytes32 pact, uint16 tenure, bool withNotice) external {
        Roles.leaveRole(state, pact, tenure, withNotice, _msgSender());
    }

    function recordRescission(bytes32 pact, uint16 tenure) external {
        Roles.recordRescission(state, pact, tenure, MIN_WINDOW);
    }

    // Cases

    function file(bytes32 pact, uint8 predicate, bytes32 incident, uint40 incidentTime) external returns (bytes32) {
        return Hearings.file(state, pact, predicate, incident, incidentTime, _msgSender());
    }

    function answer(bytes32 pact, bytes32 caseId, bytes32 submission) external {
        Hearings.answer(state, pact, caseId, submission, _msgSender());
    }

    function rule(bytes32 pact, bytes32 caseId, Ruling calldata ruling, Vote[] calldata votes) external {
        Hearings.rule(state, pact, caseId, ruling, votes, _domainSeparatorV4());
    }

    function appeal(bytes32 pact, bytes32 caseId, string calldata bond) external {
        Hearings.appeal(state, pact, caseId, Ledger.idOf(_msgSender(), bond));
    }

    function reopen(bytes32 pact, bytes32 caseId) external {
        Hearings.reopen(state, pact, caseId, _msgSender());
    }

    function settle(bytes32 pact, bytes32 caseId) external {
        Settlement.settle(state, pact, caseId);
    }

    function concede(bytes32 pact, bytes32 caseId) external {
        Settlement.concede(state, pact, caseId, _msgSender());
    }

    function waive(bytes32 pact, bytes32 caseId) external {
        Settlement.waive(state, pact, caseId, _msgSender());
    }

    // Views

    function token() external view returns (address) {
        return TOKEN;
    }

    function minWindow() external view returns (uint32) {
        return MIN_WINDOW;
    }

    function getBond(bytes32 id) external view returns (BondView memory) {
        Bond storage b = state.bonds[id];
        return BondView({owner: b.owner, name: b.name, free: b.free, lastEvent: b.lastEvent});
    }

    function pledgedBy(bytes32 id, uint256 offset, uint256 limit)
        external
        view
        returns (uint96 pledged, uint256 pacts)
    {
        (pledged, pacts) = Views.pledgedBy(state, id, offset, limit);
    }

    function bondsOf(address owner, uint256 offset, uint256 limit) external view returns (bytes32[] memory) {
        return _page(state.bondsOf[owner], offset, limit);
    }

    function isApproved(address signer, bytes32 digest) external view returns (bool) {
        return state.approved[signer][digest];
    }

    function isNonceUsed(address signer, bytes32 nonce) external view returns (bool) {
        return state.nonceUsed[signer][nonce];
    }

    function getPact(bytes32 pact) external view returns (PactView memory) {
        return Views.getPact(state, pact);
    }

    function getTerms(bytes32 pact, uint8 version) external view returns (Terms memory, uint40) {
        Pact storage found = Pacts.find(state, pact);
        if (version == 0 || version > found.version) revert UnknownVersion(version);
        return (found.versions[version].terms, found.versions[version].start);
    }

    function getPledge(bytes32 pact, uint16 tenure) external view returns (PledgeView memory) {
        return Views.getPledge(state, pact, tenure, MIN_WINDOW);
    }

    function pactsOf(address party, uint256 offset, uint256 limit) external view returns (bytes32[] memory) {
        return _page(state.pactsOf[party], offset, limit);
    }

    function nominatedAt(Swap calldata change) external view returns (uint40) {
        return state.pacts[change.pact].nominatedAt[Hashes.ofNomination(change)];
    }

    function openCases(bytes32 pact) external view returns (CaseView[] memory) {
        return Views.openCases(state, pact);
    }

    function isFiled(bytes32 pact, bytes32 caseId) external view returns (bool) {
        return Docket.isFiled(state.pacts[pact], caseId);
    }

    function submissionsOf(bytes32 pact, bytes32 caseId) external view returns (Submission[] memory) {
        return state.pacts[pact].submissions[caseId];
    }

    function _existingBond(address owner, string calldata name) private view returns (bytes32 id) {
        id = Ledger.idOf(owner, name);
        // The balance is about to be read anyway, and usually shows that the bond exists.
        Bond storage bond = state.bonds[id];
        if (bond.free == 0 && bond.owner == address(0)) revert UnknownBond(owner, name);
    }

    function _post(address owner, string calldata name, uint96 amount) private returns (bytes32 id) {
        if (amount == 0) revert ZeroAmount();
        id = state.register(owner, name);
        state.post(id, amount);
    }

    function _page(bytes32[] storage ids, uint256 offset, uint256 limit) private view returns (bytes32[] memory page) {
        page = new bytes32[](Math.min(limit, Math.saturatingSub(ids.length, offset)));
        for (uint256 i; i < page.length; ++i) {
            page[i] = ids[offset + i];
        }
    }
}
