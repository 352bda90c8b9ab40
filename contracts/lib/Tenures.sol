// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, Stake, State} from "../State.sol";
import {BondRef, MAX_PLEDGES, OPEN_ENDED, PROMISOR, Pledge} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "./Chain.sol";
import {Ledger} from "./Ledger.sol";
import {Pacts} from "./Pacts.sol";

/// @notice Starts tenures and moves money in and out of their pledges, in step with the bonds behind them.
library Tenures {
    using Ledger for State;
    using Pacts for Pact;

    /// @dev The tenure has nothing pledged until it signs a version.
    function begin(State storage s, Pact storage pact, BondRef calldata party) internal returns (uint16 tenure) {
        if (pact.unreleased.length == MAX_PLEDGES) revert IPacts.TooManyPledges(MAX_PLEDGES);
        tenure = pact.tenures++;
        pact.unreleased.push(tenure);

        Pledge storage pledge = pact.pledges[tenure];
        pledge.bond = enrol(s, pact, party);
        pledge.start = Chain.time();
        pledge.end = OPEN_ENDED;
        pledge.firstVersion = pact.version;
    }

    /// @dev Makes the party's bond and the pact findable from the party's address.
    function enrol(State storage s, Pact storage pact, BondRef calldata party) internal returns (bytes32 bond) {
        bond = s.register(party.owner, party.name);
        if (pact.listed[party.owner]) return bond;
        pact.listed[party.owner] = true;
        s.pactsOf[party.owner].push(pact.id);
    }

    /// @dev Ties a role's tenure to the agent's own pact, which must be running and permit joint work.
    function qualify(State storage s, Pact storage pact, uint16 tenure, BondRef calldata agent, bytes32 agentPact)
        internal
    {
        Pledge storage pledge = pact.pledges[tenure];
        // A case tells its sides apart by their bonds.
        if (pledge.bond == pact.promisorBond() || pledge.bond == pact.counterparty) {
            revert IPacts.PrincipalInRole(agent.owner, agent.name);
        }
        Pact storage own = s.pacts[agentPact];
        // One that is being rescinded would make the agent a breacher as soon as it ran out.
        bool running = Chain.time() < own.end && !(own.rescinded && own.end < pact.end);
        if (own.promisorBond() != pledge.bond || !own.terms().jointWork || !running) {
            revert IPacts.NoAgentPact(agent.owner, agent.name, agentPact);
        }
        pledge.agentPact = agentPact;
    }

    /// @dev Binds the tenure to the latest version for `amount`, and raises its pledge to that.
    function sign(State storage s, Pact storage pact, uint16 tenure, uint96 amount) internal {
        pact.versions[pact.version].stakes[tenure] = Stake({signed: true, amount: amount, allowance: amount});
        uint96 pledged = pact.pledges[tenure].amount;
        if (pledged < amount) raise(s, pact, tenure, amount - pledged);
    }

    function raise(State storage s, Pact storage pact, uint16 tenure, uint96 amount) internal {
        Pledge storage pledge = pact.pledges[tenure];
        pledge.amount += amount;
        s.reserve(pledge.bond, amount, pact.id);
    }

    /// @dev Returns part of a pledge to its bond's free balance.
    function lower(State storage s, Pact storage pact, uint16 tenure, uint96 amount) internal {
        Pledge storage pledge = pact.pledges[tenure];
        pledge.amount -= amount;
        s.unreserve(pledge.bond, amount, pact.id);
    }

    /// @dev A slash goes to the counterparty; a clawback or an exit penalty goes to the operator.
    function pay(
        State storage s,
        Pact storage pact,
        uint16 tenure,
        uint96 amount,
        ICases.Payment payment,
        bytes32 caseId
    ) internal {
        if (amount == 0) return;
        bytes32 from = pact.pledges[tenure].bond;
        bytes32 to = payment == ICases.Payment.Slash ? pact.counterparty : pact.promisorBond();
        pact.pledges[tenure].amount -= amount;
        s.slash(from, amount, pact.id);
        s.credit(to, amount, pact.id);
        emit ICases.Paid(pact.id, caseId, payment, from, to, tenure, amount, pact.link());
    }

    /// @dev The most that a case under `version` can take from the tenure now.
    function available(Pact storage pact, uint8 version, uint16 tenure) internal view returns (uint96) {
        uint96 pledged = pact.pledges[tenure].amount;
        uint96 allowance = pact.versions[version].stakes[tenure].allowance;
        return pledged < allowance ? pledged : allowance;
    }

    /// @dev Whether the agent itself ended its agent pact, and it ran out while the agent held this role.
    /// @param grace How much longer the role may last, since two notices cannot be given in the same second.
    function isRescinded(State storage s, Pact storage pact, uint16 tenure, uint32 grace) internal view returns (bool) {
        Pledge storage pledge = pact.pledges[tenure];
        if (tenure == PROMISOR || pledge.released || pledge.breached) return false;
        // In the cooling-off the agent may still cancel at no cost.
        if (Chain.time() < pact.coverStart) return false;
        Pact storage own = s.pacts[pledge.agentPact];
        return own.rescinded && own.end <= Chain.time() && own.end + grace < pledge.end && own.end + grace < pact.end;
    }
}
