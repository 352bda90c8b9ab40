// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {Pact, State} from "../State.sol";
import {AppealState, Case, CaseKind, Outcome, Procedure} from "../Types.sol";
import {ICases} from "../interfaces/ICases.sol";
import {Docket} from "./Docket.sol";
import {Ledger} from "./Ledger.sol";
import {Pacts} from "./Pacts.sol";
import {Shares} from "./Shares.sol";

/// @notice Where a case's deposits go. The protocol keeps nothing and pays no juror.
library Deposits {
    using Docket for Pact;
    using Ledger for State;
    using Pacts for Pact;

    /// @dev Pays out all that the case holds. An appeal that the second panel never ruled on is still Pending, and
    /// its deposit returns: silence costs nobody.
    function settle(State storage s, Pact storage pact, Case storage c) internal {
        Procedure storage procedure = pact.termsOf(c).procedure;
        if (c.kind == CaseKind.Claim) {
            bytes32 to = c.outcome == Outcome.Rejected ? pact.promisorBond() : pact.counterparty;
            _hand(s, pact, c, pact.counterparty, to, procedure.claimDeposit);
        }
        if (c.appeal == AppealState.None) return;

        bytes32 appellant = c.appellant;
        uint96 deposit = procedure.appealDeposit;
        if (c.appeal != AppealState.Lost) {
            _hand(s, pact, c, appellant, appellant, deposit);
        } else if (c.kind == CaseKind.Claim) {
            _hand(
                s, pact, c, appellant, appellant == pact.counterparty ? pact.promisorBond() : pact.counterparty, deposit
            );
        } else if (appellant != pact.promisorBond()) {
            _hand(s, pact, c, appellant, pact.promisorBond(), deposit);
        } else {
            _shareAmongAgents(s, pact, c, deposit);
        }
    }

    /// @dev In proportion to what each liable agent signed for. If none had anything at risk, the deposit returns.
    function _shareAmongAgents(State storage s, Pact storage pact, Case storage c, uint96 deposit) private {
        uint16[] memory agents = pact.liable(c);
        uint96[] memory exposures = new uint96[](agents.length);
        for (uint256 i; i < agents.length; ++i) {
            exposures[i] = pact.versions[c.version].stakes[agents[i]].amount;
        }
        if (Shares.total(exposures) == 0) return _hand(s, pact, c, c.appellant, c.appellant, deposit);

        uint96[] memory shares = Shares.split(deposit, exposures);
        for (uint256 i; i < agents.length; ++i) {
            _hand(s, pact, c, c.appellant, pact.pledges[agents[i]].bond, shares[i]);
        }
    }

    function _hand(State storage s, Pact storage pact, Case storage c, bytes32 depositor, bytes32 to, uint96 amount)
        private
    {
        s.credit(to, amount, pact.id);
        if (to == depositor || amount == 0) return;
        emit ICases.Paid(pact.id, c.id, ICases.Payment.ForfeitedDeposit, depositor, to, 0, amount, pact.link());
    }
}
