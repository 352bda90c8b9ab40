// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {BondRef, Mode, Panel, Predicate, Procedure, Role, Terms} from "../../contracts/Types.sol";
import {IBonds} from "../../contracts/interfaces/IBonds.sol";
import {IPacts} from "../../contracts/interfaces/IPacts.sol";
import {MIN_WINDOW, OPERATOR} from "./support/Defaults.sol";
import {Fixture} from "./support/Fixture.sol";
import {vm} from "./support/Vm.sol";

/// @notice What `open` asks of the terms in themselves.
contract OpenTermsTest is Fixture {
    function setUp() public {
        _deploy();
    }

    function test_refusesOnePartyOnBothSides() public {
        Terms memory t = _terms();
        t.counterparty = BondRef({owner: operator, name: "other"});
        _assertRefused(t, abi.encodeWithSelector(IPacts.SameParty.selector, operator));
    }

    function test_sharesGoUpToTheWhole() public {
        Terms memory t = _terms();
        bytes memory reason = abi.encodeWithSelector(IPacts.ShareTooLarge.selector, 10_001);
        t.exitPenaltyBps = 10_001;
        _assertRefused(t, reason);
        t.exitPenaltyBps = 10_000;
        t.predicates[4].slashBps = 10_001;
        _assertRefused(t, reason);
        t.predicates[4].slashBps = 10_000;
        _assertOpens(t);
    }

    function test_refusesWhatTheModeDoesNotAllow() public {
        Terms memory t = _terms();
        t.mode = Mode.Pooled;
        _assertNotInMode(t, "clawback");
        t.mode = Mode.Agent;
        _assertNotInMode(t, "clawback");
        t.clawback = false;
        _assertNotInMode(t, "roles");
        t.roles = new Role[](0);
        _assertNotInMode(t, "rule");

        t = _terms();
        t.jointWork = true;
        _assertNotInMode(t, "jointWork");
    }

    function test_refusesNoRolesAndMoreThan16() public {
        Terms memory t = _terms();
        t.roles = new Role[](0);
        _assertRefused(t, abi.encodeWithSelector(IPacts.BadRoleCount.selector, 0, 16));
        t.roles = new Role[](17);
        _assertRefused(t, abi.encodeWithSelector(IPacts.BadRoleCount.selector, 17, 16));
    }

    function test_refusesMoreThan64Predicates() public {
        Terms memory t = _terms();
        t.predicates = new Predicate[](65);
        _assertRefused(t, abi.encodeWithSelector(IPacts.TooManyPredicates.selector, 65, 64));
    }

    function test_refusesAZeroLengthOrRun() public {
        Terms memory t = _terms();
        t.term.maxRun = 0;
        _assertRefused(t, abi.encodeWithSelector(IPacts.ZeroDuration.selector, "maxRun"));
        t.term.length = 0;
        _assertRefused(t, abi.encodeWithSelector(IPacts.ZeroDuration.selector, "length"));
    }

    function test_everyWindowHasTheFloor() public {
        Terms memory t = _terms();
        uint32 short = MIN_WINDOW - 1;
        (t.term.coolingOff, t.term.claimWindow, t.term.notice) = (short, short, short);
        Procedure memory p = t.procedure;
        (p.answer, p.vote, p.appeal) = (short, short, short);
        (p.secondAnswer, p.secondVote, p.reopen) = (short, short, short);

        t.term.coolingOff += _assertShort(t, "coolingOff");
        t.term.claimWindow += _assertShort(t, "claimWindow");
        t.term.notice += _assertShort(t, "notice");
        p.answer += _assertShort(t, "answer");
        p.vote += _assertShort(t, "vote");
        p.appeal += _assertShort(t, "appeal");
        p.secondAnswer += _assertShort(t, "secondAnswer");
        p.secondVote += _assertShort(t, "secondVote");
        p.reopen += _assertShort(t, "reopen");
        _assertOpens(t);
    }

    function test_refusesRepeatedNames() public {
        Terms memory t = _terms();
        t.predicates[4].id = "causal";
        _assertRefused(t, abi.encodeWithSelector(IPacts.DuplicateName.selector, "causal"));
        t.roles[2].name = "research";
        _assertRefused(t, abi.encodeWithSelector(IPacts.DuplicateName.selector, "research"));
    }

    function test_refusesEmptyAndLongNames() public {
        Terms memory t = _terms();
        t.counterparty.name = "";
        _assertRefused(t, abi.encodeWithSelector(IBonds.BadName.selector, "", 64));

        t = _terms();
        t.predicates[0].id = string(new bytes(65));
        _assertRefused(t, abi.encodeWithSelector(IBonds.BadName.selector, new bytes(65), 64));

        t = _terms();
        t.roles[0].name = "";
        _assertRefused(t, abi.encodeWithSelector(IBonds.BadName.selector, "", 64));
    }

    function test_aPanelHasUpToNineSeatsAndAThresholdAboveHalf() public {
        _assertBadPanel(10, 6);
        _assertBadPanel(4, 2);
        _assertBadPanel(3, 1);
        _assertBadPanel(3, 4);
        _assertBadPanel(1, 0);
        _assertBadPanel(0, 0);

        Terms memory t = _terms();
        t.panel.threshold = 3;
        t.secondPanel = world.panel("arbiter", 4);
        _assertOpens(t);
    }

    function test_refusesAnEmptyOrRepeatedSeat() public {
        Terms memory t = _terms();
        t.panel.seats[2] = address(0);
        _assertRefused(t, abi.encodePacked(IBonds.ZeroAddress.selector));
        t.panel.seats[2] = t.panel.seats[0];
        _assertRefused(t, abi.encodeWithSelector(IPacts.DuplicateSeat.selector, t.panel.seats[0]));
    }

    function test_onlyAPactWithNothingPledgedGoesWithoutPanels() public {
        Terms memory t = _terms();
        bytes memory reason = abi.encodeWithSelector(IPacts.BadPanel.selector, 0, 0);
        Panel memory second = t.secondPanel;
        delete t.panel;
        delete t.secondPanel;
        t.bond = 0;
        _assertRefused(t, reason);

        (t.roles[0].pledge, t.roles[1].pledge, t.roles[2].pledge, t.bond) = (0, 0, 0, 1);
        _assertRefused(t, reason);

        t.bond = 0;
        _assertOpens(t);
        t.secondPanel = second;
        _assertRefused(t, reason);
    }

    function _terms() private returns (Terms memory) {
        return world.jointTerms(Mode.Operator);
    }

    function test_refusesAPledgeThatItsSlotCannotHold() public {
        Terms memory t = _terms();
        t.bond = uint96(type(uint80).max) + 1;
        _assertRefused(t, abi.encodeWithSelector(IPacts.PledgeTooLarge.selector, t.bond, type(uint80).max));
    }

    /// @return missing The second that the window lacks.
    function _assertShort(Terms memory t, string memory window) private returns (uint32 missing) {
        _assertRefused(t, abi.encodeWithSelector(IPacts.WindowTooShort.selector, window, MIN_WINDOW - 1, MIN_WINDOW));
        return 1;
    }

    function _assertNotInMode(Terms memory t, string memory field) private {
        _assertRefused(t, abi.encodeWithSelector(IPacts.NotAllowedInMode.selector, t.mode, field));
    }

    function _assertBadPanel(uint8 seats, uint8 threshold) private {
        Terms memory t = _terms();
        bytes memory reason = abi.encodeWithSelector(IPacts.BadPanel.selector, seats, threshold);
        Panel memory bad = world.panel("seat", seats);
        bad.threshold = threshold;
        (t.panel, t.secondPanel) = (t.secondPanel, bad);
        _assertRefused(t, reason);
        (t.panel, t.secondPanel) = (bad, t.panel);
        _assertRefused(t, reason);
    }

    function _assertOpens(Terms memory t) private {
        vm.assertEq(world.pledged(world.open(t), OPERATOR), t.bond);
    }

    function _assertRefused(Terms memory t, bytes memory reason) private {
        vm.expectRevert(reason);
        world.open(t);
    }
}
