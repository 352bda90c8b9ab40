// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, Stake, State} from "../State.sol";
import {BondRef, MAX_PLEDGE, MAX_PLEDGES, OPEN_ENDED, PROMISOR, Pledge} from "../Types.sol";
import {IPacts} from "../interfaces/IPacts.sol";
import {Chain} from "./Chain.sol";
import {Ledger} from "./Ledger.sol";
import {Pacts} from "./Pacts.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";

/// @notice Starts tenures and moves money in and out of their pledges.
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

    /// @dev Binds the tenure to the latest version for `signed`, and raises its pledge to that.
    function sign(State storage s, Pact storage pact, uint16 tenure, uint96 signed) internal {
        if (signed > MAX_PLEDGE) revert IPacts.PledgeTooLarge(signed, MAX_PLEDGE);
        uint80 amount = SafeCast.toUint80(signed);
        Pledge storage pledge = pact.pledges[tenure];
        if (pledge.lastVersion != 0) pact.versions[pledge.lastVersion].stakes[tenure].allowance = pledge.allowance;
        pledge.lastVersion = pact.version;
        pledge.allowance = amount;
        pact.versions[pact.version].stakes[tenure].amount = amount;
        if (pledge.amount < amount) raise(s, pact, tenure, amount - pledge.amount);
    }

    function raise(State storage s, Pact storage pact, uint16 tenure, uint80 amount) internal {
        Pledge storage pledge = pact.pledges[tenure];
        pledge.amount += amount;
        s.reserve(pledge.bond, amount, pact.id);
    }

    /// @dev Returns part of a pledge to its bond's free balance.
    function lower(State storage s, Pact storage pact, uint16 tenure, uint80 amount) internal {
        Pledge storage pledge = pact.pledges[tenure];
        pledge.amount -= amount;
        s.unreserve(pledge.bond, amount, pact.id);
    }

    /// @dev Takes `due` for a case under `version`, or what is available if that is less. The caller credits it to a
    /// bond.
    function take(Pact storage pact, uint8 version, uint16 tenure, uint96 due) internal returns (uint80 taken) {
        Pledge storage pledge = pact.pledges[tenure];
        taken = _least(pledge.amount, due);
        if (version == pledge.lastVersion) {
            taken = _least(pledge.allowance, taken);
            pledge.allowance -= taken;
        } else {
            Stake storage stake = pact.versions[version].stakes[tenure];
            taken = _least(stake.allowance, taken);
            stake.allowance -= taken;
        }
        pledge.amount -= taken;
    }

    /// @dev The most that a case under `version` can take from the tenure now.
    function available(Pact storage pact, uint8 version, uint16 tenure) internal view returns (uint80) {
        return _least(pact.pledges[tenure].amount, allowance(pact, version, tenure));
    }

    /// @dev What the tenure signed for in `version`, less what that version's cases have taken. It is zero for a
    /// version that the tenure never signed.
    function allowance(Pact storage pact, uint8 version, uint16 tenure) internal view returns (uint80) {
        Pledge storage pledge = pact.pledges[tenure];
        return version == pledge.lastVersion ? pledge.allowance : pact.versions[version].stakes[tenure].allowance;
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

    function _least(uint80 a, uint96 b) private pure returns (uint80) {
        // Here b is less than a, so it fits.
        // forge-lint: disable-next-line(unsafe-typecast)
        return b < a ? uint80(b) : a;
    }
}
