// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef, Clock, Consent, Mode, Panel, Phase, Ruling, Swap, Terms, Vote} from "../../../contracts/Types.sol";
import {ICases} from "../../../contracts/interfaces/ICases.sol";
import {IEscrow} from "../../../contracts/interfaces/IEscrow.sol";
import {TestUSDC} from "../../../contracts/testing/TestUSDC.sol";
import {Builder} from "./Builder.sol";
import {FUNDS, MAIN, MIN_WINDOW} from "./Defaults.sol";
import {Hearing} from "./Signer.sol";
import {vm} from "./Vm.sol";

/// @notice Deploys the contracts, and acts for the parties, the seats and a relayer. It is a contract of its own so
/// that its code is compiled once, and not into every test. A revert of the escrow passes through unchanged.
contract World is Builder {
    TestUSDC public usdc;
    address public forwarder;

    function deploy() external {
        usdc = TestUSDC(vm.deployCode("TestUSDC.sol:TestUSDC", abi.encode(account("issuer"))));
        forwarder = vm.deployCode("Forwarder.sol:Forwarder");
        escrow = IEscrow(vm.deployCode("Escrow.sol:Escrow", abi.encode(usdc, MIN_WINDOW, forwarder)));
    }

    function fund(address owner, string memory name, uint96 amount) public {
        usdc.mint(owner, amount);
        vm.prank(owner);
        usdc.approve(address(escrow), amount);
        vm.prank(owner);
        escrow.post(name, amount);
    }

    function party(string memory name) public returns (address who) {
        who = account(name);
        fund(who, MAIN, FUNDS);
    }

    /// @notice A party that may fill roles.
    function agent(string memory name) external returns (address who) {
        who = party(name);
        openOwnPact(BondRef({owner: who, name: MAIN}));
    }

    /// @notice Opens a long agent pact, with "sponsor", that pledges nothing.
    function openOwnPact(BondRef memory bond) public returns (bytes32) {
        Terms memory t = agentTerms(bond.owner);
        t.promisor = bond;
        t.bond = 0;
        t.counterparty.owner = account("sponsor");
        t.term.length = 3650 days;
        return agentPactOf[bond.owner] = open(t);
    }

    /// @notice The consents of the promisor, the counterparty and each role's agent, in that order.
    function consents(Terms memory t) public returns (Consent[] memory) {
        address[] memory signers = new address[](2 + t.roles.length);
        signers[0] = t.promisor.owner;
        signers[1] = t.counterparty.owner;
        for (uint256 i; i < t.roles.length; ++i) {
            signers[2 + i] = t.roles[i].agent.owner;
        }
        return consentsBy(t, signers);
    }

    function open(Terms memory t) public returns (bytes32) {
        return escrow.open(t, consents(t));
    }

    function openJoint(Mode mode) external returns (bytes32) {
        return open(jointTerms(mode));
    }

    function amend(Terms memory t) external {
        escrow.amend(t, consents(t));
    }

    /// @notice The consents of everyone who might have a say.
    function swapConsents(Swap memory change) public returns (Consent[] memory) {
        (Terms memory t,) = escrow.getTerms(change.pact, 1);
        address[] memory signers = new address[](4);
        signers[0] = t.promisor.owner;
        signers[1] = t.counterparty.owner;
        signers[2] = change.arrival.owner;
        signers[3] = holderOf(change.pact, change.leaver).owner;
        return swapConsentsBy(change, signers);
    }

    function swap(Swap memory change) public {
        escrow.swap(change, swapConsents(change));
    }

    function replace(bytes32 pact, uint8 index, address arrival, uint32 overlap) external {
        Swap memory change = swapOf(pact, index, arrival);
        change.overlap = overlap;
        swap(change);
    }

    function caseOf(bytes32 pact, bytes32 caseId) public view returns (ICases.CaseView memory) {
        ICases.CaseView[] memory cases = escrow.openCases(pact);
        for (uint256 i; i < cases.length; ++i) {
            if (cases[i].filing.id == caseId) return cases[i];
        }
        revert("the case is not open");
    }

    function clockOf(bytes32 pact, bytes32 caseId) public view returns (Clock memory) {
        return caseOf(pact, caseId).clock;
    }

    function liableIn(bytes32 pact, bytes32 caseId) external view returns (uint16[] memory) {
        return caseOf(pact, caseId).liable;
    }

    function caseCount(bytes32 pact) external view returns (uint256) {
        return escrow.openCases(pact).length;
    }

    function pledged(bytes32 pact, uint16 tenure) external view returns (uint96) {
        return escrow.getPledge(pact, tenure).pledge.amount;
    }

    /// @notice A threshold of votes from the panel of the round that is running.
    function votes(bytes32 pact, bytes32 caseId, Ruling memory ruling) public view returns (Vote[] memory) {
        ICases.CaseView memory c = caseOf(pact, caseId);
        (Terms memory t,) = escrow.getTerms(pact, c.state.version);
        Panel memory sitting = c.clock.round == 1 ? t.panel : t.secondPanel;
        Hearing memory hearing = Hearing({
            caseId: caseId,
            kind: c.state.kind,
            incidentTime: c.state.incidentTime,
            round: c.clock.round,
            roundStart: c.clock.roundStart
        });
        return votesBy(hearing, ruling, sitting.seats, sitting.threshold);
    }

    function rule(bytes32 pact, bytes32 caseId, Ruling memory ruling) public {
        escrow.rule(pact, caseId, ruling, votes(pact, caseId, ruling));
    }

    /// @notice Waits out the answer window, if one is open, and rules.
    function decide(bytes32 pact, bytes32 caseId, Ruling memory ruling) external {
        Clock memory clock = clockOf(pact, caseId);
        if (clock.phase == Phase.Answer) vm.warp(clock.deadline);
        rule(pact, caseId, ruling);
    }

    function waitUntilDue(bytes32 pact, bytes32 caseId) public {
        for (Clock memory c = clockOf(pact, caseId); c.phase != Phase.Due; c = clockOf(pact, caseId)) {
            vm.warp(c.deadline);
        }
    }

    /// @notice Waits until the case is due, and settles it.
    function finish(bytes32 pact, bytes32 caseId) external {
        waitUntilDue(pact, caseId);
        escrow.settle(pact, caseId);
    }
}
