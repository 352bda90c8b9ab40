// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {CaseIds, Pact, State} from "../State.sol";
import {AppealState, Case, CaseKind, Outcome} from "../Types.sol";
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
    function settle(State storage s, Pact storage pact, Case storage c, CaseIds memory ids) internal {
        if (c.kind == CaseKind.Claim) {
            bytes32 counterparty = pact.counterparty;
            bytes32 to = c.outcome == Outcome.Rejected ? pact.promisorBond() : counterparty;
            _hand(s, pact, ids, counterparty, to, pact.procedureOf(c).claimDeposit);
        }
        if (c.appeal != AppealState.None) _settleAppeal(s, pact, c, ids);
    }

    function _settleAppeal(State storage s, Pact storage pact, Case storage c, CaseIds memory ids) private {
        bytes32 appellant = pact.appellantOf(c);
        uint96 deposit = pact.procedureOf(c).appealDeposit;
        bytes32 to;
        if (c.appeal != AppealState.Lost) to = appellant;
        else if (c.kind == CaseKind.Claim && appellant != pact.counterparty) to = pact.counterparty;
        else if (appellant != pact.promisorBond()) to = pact.promisorBond();
        else return _shareAmongAgents(s, pact, c, ids, deposit);
        _hand(s, pact, ids, appellant, to, deposit);
    }

    /// @dev In proportion to what each liable agent signed for. If none had anything at risk, the deposit returns.
    function _shareAmongAgents(State storage s, Pact storage pact, Case storage c, CaseIds memory ids, uint96 deposit)
        private
    {
        uint16[] memory agents = pact.liable(c);
        uint96[] memory exposures = new uint96[](agents.length);
        for (uint256 i; i < agents.length; ++i) {
            exposures[i] = pact.versions[c.version].stakes[agents[i]].amount;
        }
        bytes32 operator = pact.promisorBond();
        if (Shares.total(exposures) == 0) return _hand(s, pact, ids, operator, operator, deposit);

        uint96[] memory shares = Shares.split(deposit, exposures);
        for (uint256 i; i < agents.length; ++i) {
            _hand(s, pact, ids, operator, pact.pledges[agents[i]].bond, shares[i]);
        }
    }

    function _hand(State storage s, Pact storage pact, CaseIds memory ids, bytes32 from, bytes32 to, uint96 amount)
        private
    {
        s.credit(to, amount, ids.pact);
        if (to != from && amount != 0) {
            emit ICases.DepositForfeited(ids.pact, ids.caseId, from, to, amount, pact.link());
        }
    }
}
