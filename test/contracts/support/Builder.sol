// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef, Mode, Panel, Predicate, Role, Rule, Swap, Terms} from "../../../contracts/Types.sol";
import {IPacts} from "../../../contracts/interfaces/IPacts.sol";
import {
    ANSWER,
    APPEAL,
    APPEAL_DEPOSIT,
    BOND,
    CAPABILITY,
    CAUSAL,
    CLAIM_DEPOSIT,
    CLAIM_WINDOW,
    COOLING_OFF,
    INTERFACE,
    JOINT,
    LENGTH,
    MAIN,
    MAX_RUN,
    NOTICE,
    OPERATOR_ONLY,
    OVERLAP,
    REOPEN,
    SECOND_ANSWER,
    SECOND_VOTE,
    VOTE
} from "./Defaults.sol";
import {Signer} from "./Signer.sol";
import {vm} from "./Vm.sol";

/// @notice Builds sound terms and swaps, for a test to use or to spoil.
abstract contract Builder is Signer {
    mapping(address agent => bytes32) public agentPactOf;

    function jointTerms(Mode mode) public returns (Terms memory t) {
        t = _common(account("operator"));
        t.mode = mode;
        t.clawback = mode == Mode.Operator;
        t.exitPenaltyBps = 1000;
        t.roles = new Role[](3);
        t.roles[0] = role("research", account("researcher"), 4000e6);
        t.roles[1] = role("summary", account("summarizer"), 3000e6);
        t.roles[2] = role("writing", account("writer"), 1000e6);
        t.predicates = new Predicate[](5);
        t.predicates[CAUSAL] = Predicate({id: "causal", slashBps: 5000, rule: Rule.Causal, period: 0});
        t.predicates[INTERFACE] = Predicate({id: "interface", slashBps: 2000, rule: Rule.Interface, period: 0});
        t.predicates[CAPABILITY] = Predicate({id: "capability", slashBps: 2000, rule: Rule.Capability, period: 0});
        t.predicates[JOINT] = Predicate({id: "joint", slashBps: 500, rule: Rule.Joint, period: 0});
        t.predicates[OPERATOR_ONLY] = Predicate({id: "evidence_kept", slashBps: 5000, rule: Rule.Operator, period: 0});
    }

    function agentTerms(address agent) public returns (Terms memory t) {
        t = _common(agent);
        t.jointWork = true;
        t.predicates = new Predicate[](1);
        t.predicates[0] = Predicate({id: "accuracy", slashBps: 2000, rule: Rule.Operator, period: 0});
    }

    /// @notice The next version of a pact, with nothing changed but that each role names its latest holder.
    function nextTerms(bytes32 pact) public view returns (Terms memory t) {
        IPacts.PactView memory v = escrow.getPact(pact);
        (t,) = escrow.getTerms(pact, v.version);
        t.pact = pact;
        ++t.version;
        for (uint256 i; i < t.roles.length; ++i) {
            t.roles[i].agent = holderOf(pact, v.holders[i]);
            t.roles[i].agentPact = agentPactOf[t.roles[i].agent.owner];
        }
    }

    /// @notice Puts `arrival` in a role, with no overlap.
    function swapOf(bytes32 pact, uint8 index, address arrival) public view returns (Swap memory change) {
        IPacts.PactView memory v = escrow.getPact(pact);
        (Terms memory t,) = escrow.getTerms(pact, v.version);
        change.pact = pact;
        change.document = t.document;
        change.version = v.version;
        change.role = index;
        change.leaver = v.holders[index];
        change.arrival = BondRef({owner: arrival, name: MAIN});
        change.agentPact = agentPactOf[arrival];
        change.pledge = t.roles[index].pledge;
        change.handoff = keccak256("handoff");
    }

    function role(string memory name, address agent, uint96 pledge) public view returns (Role memory r) {
        r.name = name;
        r.agent = BondRef({owner: agent, name: MAIN});
        r.agentPact = agentPactOf[agent];
        r.pledge = pledge;
    }

    /// @notice Seats named `name` and their index, with the lowest threshold that is allowed.
    function panel(string memory name, uint8 seats) public returns (Panel memory p) {
        p.seats = new address[](seats);
        p.threshold = seats / 2 + 1;
        for (uint256 i; i < seats; ++i) {
            p.seats[i] = account(string.concat(name, vm.toString(i)));
        }
    }

    function holderOf(bytes32 pact, uint16 tenure) public view returns (BondRef memory ref) {
        bytes32 bond = escrow.getPledge(pact, tenure).pledge.bond;
        ref.owner = escrow.getBond(bond).owner;
        ref.name = escrow.getBond(bond).name;
    }

    function _common(address promisor) private returns (Terms memory t) {
        t.document = keccak256("document");
        t.version = 1;
        t.bond = BOND;
        t.promisor = BondRef({owner: promisor, name: MAIN});
        t.counterparty = BondRef({owner: account("client"), name: MAIN});
        t.term.length = LENGTH;
        t.term.coolingOff = COOLING_OFF;
        t.term.claimWindow = CLAIM_WINDOW;
        t.term.notice = NOTICE;
        t.term.maxRun = MAX_RUN;
        t.term.overlap = OVERLAP;
        t.procedure.answer = ANSWER;
        t.procedure.vote = VOTE;
        t.procedure.appeal = APPEAL;
        t.procedure.secondAnswer = SECOND_ANSWER;
        t.procedure.secondVote = SECOND_VOTE;
        t.procedure.reopen = REOPEN;
        t.procedure.claimDeposit = CLAIM_DEPOSIT;
        t.procedure.appealDeposit = APPEAL_DEPOSIT;
        t.panel = panel("seat", 3);
        t.secondPanel = panel("arbiter", 1);
    }
}
