// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {BOND, COVER, END, FIRST_BLOCK, FUNDS, MAIN, OPERATOR, WRITER, bondId} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract OpenTest is Fixture {
    function setUp() public {
        _deploy();
    }

    function test_takesEveryPledgeUnderTheHashOfTheTerms() public {
        Terms memory t = _terms();
        pact = world.pactId(t);
        _nextBlock();
        _expectEvent();
        emit IBonds.BondChanged(bondId(operator), IBonds.BondChange.Pledged, BOND, pact, FIRST_BLOCK);
        _expectEvent();
        emit IPacts.PactOpened(pact, COVER, END, 0);
        vm.assertEq(world.open(t), pact);

        _assertBond(operator, FUNDS - BOND, BOND);
        _assertBond(researcher, FUNDS - 4000e6, 4000e6);
        _assertBond(summarizer, FUNDS - 3000e6, 3000e6);
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
        _assertBond(client, FUNDS, 0);

        (Terms memory stored, uint40 start) = escrow.getTerms(pact, 1);
        vm.assertEq(world.pactId(stored), pact);
        vm.assertEq(start, COVER);
    }

    function test_aPooledOperatorPledgesWhatTheAgentsDoNot() public {
        Terms memory t = world.jointTerms(Mode.Pooled);
        world.open(t);
        _assertBond(operator, FUNDS - 2000e6, 2000e6);

        t.bond = 8000e6;
        vm.assertEq(world.pledged(world.open(t), OPERATOR), 0);

        t.bond = 8000e6 - 1;
        _assertRefused(t, abi.encodeWithSelector(IPacts.ContributionsExceedBond.selector, 8000e6, t.bond));
    }

    function test_anAgentPactHasOnePledge() public {
        pact = world.open(world.agentTerms(writer));
        _assertBond(writer, FUNDS - BOND, BOND);
        _assertTenures(escrow.getPact(pact).unreleased, "0");
    }

    function test_createsTheBondOfACounterpartyThatHasNone() public {
        Terms memory t = _terms();
        t.counterparty.name = "default";
        world.open(t);
        vm.assertEq(escrow.bondsOf(client, 1, 1)[0], keccak256(abi.encode(client, "default")));
    }

    function test_oneConsentCoversAnOwnersTwoRoles() public {
        Terms memory t = _terms();
        t.roles[2] = world.role("writing", researcher, 1000e6);
        address[] memory signers = new address[](4);
        (signers[0], signers[1], signers[2], signers[3]) = (summarizer, researcher, client, operator);
        escrow.open(t, world.consentsBy(t, signers));

        _assertBond(researcher, FUNDS - 5000e6, 5000e6);
        vm.assertEq(escrow.pactsOf(researcher, 0, 10).length, 2);
    }

    function test_failsWholeIfOnePledgeIsShort() public {
        _drain(writer, 1000e6 - 1);
        _assertRefused(_terms(), _tooLittleFree(writer, 1000e6, 1000e6 - 1));
        _assertBond(operator, FUNDS, 0);
    }

    function test_oneStakeDoesNotBackTwoPromises() public {
        _drain(operator, BOND);
        Terms memory t = _terms();
        world.open(t);
        t.document = keccak256("another");
        _assertRefused(t, _tooLittleFree(operator, BOND, 0));
    }

    function test_needsEveryPartysConsent() public {
        Terms memory t = _terms();
        for (uint256 i; i < 5; ++i) {
            address[] memory signers = new address[](5);
            (signers[0], signers[1], signers[2]) = (operator, client, researcher);
            (signers[3], signers[4]) = (summarizer, writer);
            bytes memory reason = abi.encodeWithSelector(ISignatures.MissingConsent.selector, signers[i]);
            signers[i] = stranger;
            Consent[] memory consents = world.consentsBy(t, signers);
            vm.expectRevert(reason);
            escrow.open(t, consents);
        }
    }

    function test_opensTheSameTermsOnce() public {
        pact = world.open(_terms());
        _assertRefused(_terms(), abi.encodeWithSelector(IPacts.PactExists.selector, pact));
    }

    function test_refusesAllButAFirstVersion() public {
        Terms memory t = _terms();
        t.version = 2;
        _assertRefused(t, abi.encodeWithSelector(IPacts.WrongVersion.selector, 2, 1));
        t.version = 1;
        t.pact = keccak256("a pact");
        _assertRefused(t, abi.encodeWithSelector(IPacts.WrongVersion.selector, 1, 1));
    }

    function test_refusesAPrincipalsBondInARole() public {
        Terms memory t = _terms();
        t.roles[0].agent.owner = operator;
        _assertRefused(t, abi.encodeWithSelector(IPacts.PrincipalInRole.selector, operator, MAIN));
        t.roles[0].agent.owner = client;
        _assertRefused(t, abi.encodeWithSelector(IPacts.PrincipalInRole.selector, client, MAIN));
    }

    function test_anAgentNeedsAPactOfItsOwnOnTheSameBond() public {
        _assertUnqualified(0);
        _assertUnqualified(world.agentPactOf(researcher));

        Terms memory own = world.agentTerms(writer);
        own.promisor.name = "other";
        own.bond = 0;
        _assertUnqualified(world.open(own));
    }

    function test_anAgentsPactMustPermitJointWork() public {
        Terms memory own = world.agentTerms(writer);
        own.jointWork = false;
        _assertUnqualified(world.open(own));
    }

    function test_anAgentsPactMustNotBeCancelled() public {
        bytes32 own = world.agentPactOf(writer);
        vm.prank(writer);
        escrow.cancel(own);
        _assertUnqualified(own);
    }

    function test_anAgentsPactMustNotHaveEnded() public {
        Terms memory t = _terms();
        t.roles[2].agentPact = world.open(world.agentTerms(writer));
        vm.warp(END);
        _assertUnqualified(t.roles[2].agentPact);

        vm.warp(END - 1);
        vm.assertEq(world.pledged(world.open(t), WRITER), 1000e6);
    }

    function _terms() private returns (Terms memory) {
        return world.jointTerms(Mode.Operator);
    }

    function _assertUnqualified(bytes32 agentPact) private {
        Terms memory t = _terms();
        t.roles[2].agentPact = agentPact;
        _assertRefused(t, abi.encodeWithSelector(IPacts.NoAgentPact.selector, writer, MAIN, agentPact));
    }

    function _assertRefused(Terms memory t, bytes memory reason) private {
        vm.expectRevert(reason);
        world.open(t);
    }
}
