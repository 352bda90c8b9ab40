import type { Decision } from "./types.js";
/** A call failed. If it was a step that the host refused, the sidecar keeps it under the id in `step`. */
export declare class SuretyError extends Error {
    readonly code: string;
    readonly step?: string | undefined;
    constructor(code: string, message: string, step?: string | undefined);
}
/** The sidecar or the host gave no answer. Nothing was allowed, and the call may be made again. */
export declare class Unavailable extends SuretyError {
}
/** The role has not read the facts in force. Read them, check the work against them, and try again. */
export declare class FactsChanged extends SuretyError {
}
/** A sub-agent's result must not be used. */
export declare class Rejected extends SuretyError {
    readonly predicate?: string | undefined;
    constructor(message: string, predicate?: string | undefined);
}
/** A webhook is not signed with the secret, or is too old. */
export declare class BadWebhook extends SuretyError {
}
/** The gate did not allow a step. Its output must not be used. */
export declare class Stopped extends SuretyError {
    readonly decision: Decision;
    readonly predicate: string | undefined;
    readonly reason: string;
    constructor(decision: Decision);
}
/** Another draft may pass. */
export declare class Denied extends Stopped {
}
/** The run waits for the arbiter. */
export declare class Halted extends Stopped {
}
