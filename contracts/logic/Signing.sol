// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State, Version} from "../State.sol";
import {BondRef, Consent, MAX_VERSIONS, OPEN_ENDED, PROMISOR, Pledge, Role, Terms} from "../Types.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "../lib/Chain.sol";
import {Hashes} from "../lib/Hashes.sol";
import {Ledger} from "../lib/Ledger.sol";
import {Pacts} from "../lib/Pacts.sol";
import {Signatures} from "../lib/Signatures.sol";
import {Tenures} from "../lib/Tenures.sol";
import {TermsRules} from "../lib/TermsRules.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";

/// @notice Puts signed terms in force: the opening and the amendments of IPacts.
library Signing {
    using Pacts for Pact;
    using Pacts for State;
    using Signatures for Consent[];
    using Signatures for State;
    using Tenures for State;

    function open(State storage s, Terms calldata terms, Consent[] calldata consents, bytes32 domain, uint32 minWindow)
        external
        returns (bytes32 id)
    {
        if (terms.version != 1 || terms.pact != 0) revert IPacts.WrongVersion(terms.version, 1);
        TermsRules.check(terms, minWindow);
        bytes32 termsHash = Hashes.ofTerms(terms);
        id = MessageHashUtils.toTypedDataHash(domain, termsHash);
        if (s.pacts[id].version != 0) revert IPacts.PactExists(id);
        _spendConsents(s, terms, consents, domain, termsHash);

        _create(s, id, terms);
    }

    function amend(State storage s, Terms calldata terms, Consent[] calldata consents, bytes32 domain, uint32 minWindow)
        external
    {
        Pact storage pact = s.findActive(terms.pact);
        _checkSuccession(pact, terms);
        TermsRules.check(terms, minWindow);
        _spendConsents(s, terms, consents, domain, Hashes.ofTerms(terms));

        pact.version = terms.version;
        _adopt(s, pact, terms, Chain.time());
        _dropUnsigned(s, pact, consents);
        emit IPacts.PactAmended(pact.id, pact.version, pact.end, pact.link());
    }

    function _spendConsents(
        State storage s,
        Terms calldata terms,
        Consent[] calldata consents,
        bytes32 domain,
        bytes32 termsHash
    ) private {
        s.spend(consents, domain, Hashes.termsConsentType(), termsHash);
        consents.need(terms.promisor.owner);
        consents.need(terms.counterparty.owner);
        for (uint256 i; i < terms.roles.length; ++i) {
            consents.need(terms.roles[i].agent.owner);
        }
    }

    function _create(State storage s, bytes32 id, Terms calldata terms) private {
        Pact storage pact = s.pacts[id];
        pact.id = id;
        pact.version = 1;
        pact.coverStart = Chain.time() + terms.term.coolingOff;
        pact.counterparty = s.enrol(pact, terms.counterparty);
        // The first tenure is always PROMISOR.
        // slither-disable-next-line unused-return
        s.begin(pact, terms.promisor);
        _adopt(s, pact, terms, pact.coverStart);
        emit IPacts.PactOpened(id, pact.coverStart, pact.end, pact.link());
    }

    function _checkSuccession(Pact storage pact, Terms calldata next) private view {
        // Consents gathered before a notice must not be able to undo it.
        if (pact.endedEarly) revert IPacts.NoticeGiven(pact.end);
        if (pact.version == MAX_VERSIONS) revert IPacts.TooManyVersions(MAX_VERSIONS);
        if (next.version != pact.version + 1) revert IPacts.WrongVersion(next.version, pact.version + 1);

        Terms storage current = pact.terms();
        if (next.mode != current.mode) revert IPacts.CannotAmend("mode");
        if (next.jointWork != current.jointWork) revert IPacts.CannotAmend("jointWork");
        if (_idOf(next.promisor) != pact.promisorBond()) revert IPacts.CannotAmend("promisor");
        if (_idOf(next.counterparty) != pact.counterparty) revert IPacts.CannotAmend("counterparty");

        uint40 end = pact.coverStart + next.term.length;
        if (end <= Chain.time()) revert IPacts.TermInThePast(end);
    }

    /// @dev Stores the terms as the pact's latest version, and takes the pledges that they call for.
    function _adopt(State storage s, Pact storage pact, Terms calldata terms, uint40 start) private {
        Version storage version = pact.versions[pact.version];
        version.start = start;
        version.terms = terms;
        pact.end = pact.coverStart + terms.term.length;

        s.sign(pact, PROMISOR, TermsRules.promisorPledge(terms));
        for (uint256 i; i < terms.roles.length; ++i) {
            version.holders.push(_fill(s, pact, terms.roles[i]));
        }
    }

    function _fill(State storage s, Pact storage pact, Role calldata role) private returns (uint16 tenure) {
        tenure = _sittingTenure(pact, role);
        if (tenure == PROMISOR) {
            tenure = s.begin(pact, role.agent);
            pact.pledges[tenure].role = role.name;
        }
        s.qualify(pact, tenure, role.agent, role.agentPact);
        s.sign(pact, tenure, role.pledge);
    }

    /// @dev The tenure in which this agent held this role under the previous version, or else PROMISOR, which no role
    /// has. A consent given before an exit must not be able to undo it, so a leaver comes back only by a swap.
    function _sittingTenure(Pact storage pact, Role calldata role) private view returns (uint16) {
        uint16[] storage holders = pact.versions[pact.version - 1].holders;
        bytes32 bond = _idOf(role.agent);
        for (uint256 i; i < holders.length; ++i) {
            Pledge storage pledge = pact.pledges[holders[i]];
            if (pledge.bond != bond || keccak256(bytes(pledge.role)) != keccak256(bytes(role.name))) continue;
            if (pledge.end != OPEN_ENDED) revert IPacts.AgentHasLeft(holders[i]);
            return holders[i];
        }
        return PROMISOR;
    }

    /// @dev Ends every tenure that the new version does not carry over, so that nobody is held to terms that they
    /// never signed. An agent that is leaving anyway has no say.
    function _dropUnsigned(State storage s, Pact storage pact, Consent[] calldata consents) private {
        uint16[] memory tenures = pact.unreleased;
        for (uint256 i; i < tenures.length; ++i) {
            Pledge storage pledge = pact.pledges[tenures[i]];
            if (pledge.end <= Chain.time() || pledge.lastVersion == pact.version) continue;
            if (pledge.end == OPEN_ENDED) consents.need(s.bonds[pledge.bond].owner);
            pledge.end = Chain.time();
        }
    }

    function _idOf(BondRef calldata ref) private pure returns (bytes32) {
        return Ledger.idOf(ref.owner, ref.name);
    }
}
