// SPDX-License-Identifier: MIT
pragma solidity 0.8.37;

import {vm} from "../support/Vm.sol";

string constant OPERATIONS = "post,postFor,postWithAuthorization,withdraw,approve,revokeNonce,"
    "open: agent,open: operator,open: pooled,cancel,topUp,giveNotice,endNow,"
    "amend,amend: raises,amend: lowers,amend: adds an agent,amend: drops an agent,"
    "release,release: a decrease,release: with a penalty,"
    "nominate,swap,swap: after notice,leaveRole: with notice,leaveRole: at once,recordRescission,"
    "file,answer,rule,appeal,reopen,settle,concede,waive,"
    "slash: agent,slash: operator,slash: pooled,claim: conceded,clawback: deposit shared,"
    "token: paused,token: blocklisted,anchor,anchor: rewritten,anchor: cut short,anchor: forged";

// Each phase with its round, each closing, and each end of an appeal.
string constant CASE_STATES = "answer 1,vote 1,appeal 1,due 1,answer 2,vote 2,due 2,reopening 2,"
    "upheld,rejected,given up,lapsed,lapsed twice,capped,no appeal,appeal unheard,appeal won,appeal lost";

/// @notice Everything that the handlers must bring about, by its name in their tally.
function reachable() pure returns (string[] memory) {
    string memory all = OPERATIONS;
    string[] memory states = vm.split(CASE_STATES, ",");
    for (uint256 i; i < states.length; ++i) {
        all = string.concat(all, ",claim: ", states[i], ",clawback: ", states[i]);
    }
    return vm.split(all, ",");
}
