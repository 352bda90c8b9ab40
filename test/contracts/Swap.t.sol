// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Consent, Mode, Pledge, Swap, Terms} from "../../contracts/Types.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {IRoles} from "../../contracts/interfaces/IRoles.sol";
import {ISignatures} from "../../contracts/interfaces/ISignatures.sol";
import {
    ARRIVAL,
    CAUSAL,
    CLAIM_WINDOW,
    END,
    FIRST_BLOCK,
    FUNDS,
    MAIN,
    MAX_RUN,
    NOTICE,
    OVERLAP,
    WRITER,
    blame,
    rejected
} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

contract SwapTest is Fixture {
    function setUp() public {
        _activePact(Mode.Operator);
        _skip(9 days);
    }

    function test_startsTheArrivalNowAndEndsTheLeaverAfterTheOverlap() public {
        Swap memory change = _change();
        change.overlap = OVERLAP;
        Consent[] memory consents = _consents(change, operator, newcomer, writer);
        _nextBlock();
        _expectEvent();
        emit IRoles.Swapped(pact, WRITER, _now() + OVERLAP, ARRIVAL, change.handoff, FIRST_BLOCK);
        escrow.swap(change, consents);

        _assertBond(newcomer, FUNDS - 1000e6, 1000e6);
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
        _assertTenures(escrow.getPact(pact).holders, "1 2 4");
        Pledge memory arrival = escrow.getPledge(pact, ARRIVAL).pledge;
        vm.assertEq(arrival.start, _now());
        vm.assertEq(arrival.role, "writing");
        vm.assertEq(escrow.getPledge(pact, WRITER).tailEnd, _now() + OVERLAP + CLAIM_WINDOW);
        vm.assertEq(escrow.pactsOf(newcomer, 1, 1)[0], pact);
    }

    function test_liabilityFollowsTheTenuresThatOverlapTheRun() public {
        uint40 swapped = _now();
        world.replace(pact, 2, newcomer, OVERLAP);
        _skip(2 days);

        _fileAt(CAUSAL, swapped - MAX_RUN);
        _assertLiable("1 2 3");
        _fileAt(CAUSAL, swapped - MAX_RUN + 1);
        _assertLiable("1 2 3 4");
        _fileAt(CAUSAL, swapped + OVERLAP - 1);
        _assertLiable("1 2 3 4");
        _fileAt(CAUSAL, swapped + OVERLAP);
        _assertLiable("1 2 4");
    }

    function test_aPeriodReachesEveryTenureThatOverlapsIt() public {
        Terms memory t = world.nextTerms(pact);
        t.predicates[CAUSAL].period = MAX_RUN + 1 days;
        world.amend(t);
        _skip(MAX_RUN + 2 days);
        uint40 swapped = _now();
        world.replace(pact, 2, newcomer, 0);
        _skip(1);

        _fileAt(CAUSAL, swapped - MAX_RUN - 1 days);
        _assertLiable("1 2 3");
        _fileAt(CAUSAL, swapped - MAX_RUN - 1 days + 1);
        _assertLiable("1 2 3 4");
    }

    function test_nobodyWalksIntoAClaimThatWasFiledBeforeTheyCame() public {
        _file(CAUSAL);
        world.swap(_change());
        _assertLiable("1 2 3");
        _skip(1);
        _concede(operator);
        _assertLiable("1 2 3");
    }

    function test_aLeaverKeepsItsStandingToAnswerAndAppeal() public {
        world.swap(_change());
        _payClaim(CAUSAL);
        vm.prank(writer);
        escrow.answer(pact, caseId, keccak256("not mine"));
        _decide(blame(WRITER, 10_000));
        _appeal(writer);
        _resolve(rejected());
        _assertBond(writer, FUNDS - 1000e6, 1000e6);
    }

    function test_theArrivalPledgesInFullThoughTheLeaverWasSlashed() public {
        _payClaim(CAUSAL);
        _resolve(blame(WRITER, 10_000));
        world.swap(_change());
        _assertBond(newcomer, FUNDS - 1000e6, 1000e6);
    }

    function test_needsTheOperatorTheArrivalAndTheLeaver() public {
        _assertNeeds(operator, _change(), client, newcomer, writer);
        _assertNeeds(newcomer, _change(), operator, client, writer);
        _assertNeeds(writer, _change(), operator, newcomer, client);
    }

    function test_needsTheCounterpartyWhereTheRoleSaysSo() public {
        Terms memory t = world.nextTerms(pact);
        t.roles[2].acknowledgeSwap = true;
        world.amend(t);
        _assertNeeds(client, _change(), operator, newcomer, writer);

        world.swap(_change());
        _assertBond(newcomer, FUNDS - 1000e6, 1000e6);
    }

    function test_theLeaversRefusalBlocksNothingAfterTheNotice() public {
        Swap memory change = _change();
        vm.prank(operator);
        escrow.nominate(change);
        _skip(NOTICE - 1);
        _assertNeeds(writer, change, operator, newcomer, client);

        _skip(1);
        Swap memory other = _change();
        other.overlap += 1;
        _assertNeeds(writer, other, operator, newcomer, client);
        change.handoff = "made during the notice";
        escrow.swap(change, _consents(change, operator, newcomer, client));
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, _now());
    }

    function test_fillsAVacantRoleWithoutTheLeaverOrALongerTenureForIt() public {
        uint40 left = _now() + NOTICE;
        vm.prank(writer);
        escrow.leaveRole(pact, WRITER, true);
        Swap memory change = _change();
        change.overlap = OVERLAP;
        vm.warp(left - 1);
        _assertNeeds(writer, change, operator, newcomer, client);

        vm.warp(left);
        escrow.swap(change, _consents(change, operator, newcomer, client));
        vm.assertEq(escrow.getPledge(pact, WRITER).pledge.end, left);
        vm.assertFalse(escrow.getPact(pact).paused);
    }

    function test_aConsentBindsTheWholeSwap() public {
        Swap memory change = _change();
        Consent[] memory consents = _consents(change, operator, newcomer, writer);
        change.overlap = 1;
        vm.expectRevert(abi.encodeWithSelector(ISignatures.BadSignature.selector, operator));
        escrow.swap(change, consents);
    }

    function test_aConsentToTermsIsNoConsentToASwap() public {
        Swap memory change = _change();
        Consent[] memory consents = world.consents(world.nextTerms(pact));
        vm.expectRevert(abi.encodeWithSelector(ISignatures.BadSignature.selector, operator));
        escrow.swap(change, consents);
    }

    function test_cannotBeCarriedOutTwice() public {
        Swap memory change = _change();
        world.swap(change);
        _assertMismatch(change, "leaver");
    }

    function test_refusesASwapThatDoesNotFitThePact() public {
        Swap memory change = _change();
        change.overlap = OVERLAP + 1;
        _assertRefused(change, abi.encodeWithSelector(IRoles.OverlapTooLong.selector, OVERLAP + 1, OVERLAP));
        --change.pledge;
        _assertMismatch(change, "pledge");
        change.role = 3;
        _assertMismatch(change, "role");
        change.document = 0;
        _assertMismatch(change, "document");
        change.version = 2;
        _assertMismatch(change, "version");
    }

    function test_theArrivalMustQualifyAndHaveTheMoney() public {
        _assertRefused(
            world.swapOf(pact, 2, stranger), abi.encodeWithSelector(IPacts.NoAgentPact.selector, stranger, MAIN, 0)
        );
        _assertRefused(
            world.swapOf(pact, 2, operator), abi.encodeWithSelector(IPacts.PrincipalInRole.selector, operator, MAIN)
        );
        _drain(newcomer, 1);
        _assertRefused(_change(), _tooLittleFree(newcomer, 1000e6, 1));
    }

    function test_needsAnActivePact() public {
        vm.warp(END);
        _assertRefused(_change(), _wrongStatus(IPacts.Status.Ended, IPacts.Status.Active));
    }

    function _change() private view returns (Swap memory) {
        return world.swapOf(pact, 2, newcomer);
    }

    function _consents(Swap memory change, address a, address b, address c) private returns (Consent[] memory) {
        address[] memory signers = new address[](3);
        (signers[0], signers[1], signers[2]) = (a, b, c);
        return world.swapConsentsBy(change, signers);
    }

    function _assertNeeds(address missing, Swap memory change, address a, address b, address c) private {
        Consent[] memory consents = _consents(change, a, b, c);
        vm.expectRevert(abi.encodeWithSelector(ISignatures.MissingConsent.selector, missing));
        escrow.swap(change, consents);
    }

    function _assertMismatch(Swap memory change, string memory field) private {
        _assertRefused(change, abi.encodeWithSelector(IRoles.SwapMismatch.selector, field));
    }

    function _assertRefused(Swap memory change, bytes memory reason) private {
        vm.expectRevert(reason);
        world.swap(change);
    }
}
