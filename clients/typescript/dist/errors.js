/** A call failed. If it was a step that the host refused, the sidecar keeps it under the id in `step`. */
export class SuretyError extends Error {
    code;
    step;
    constructor(code, message, step) {
        super(message);
        this.code = code;
        this.step = step;
        this.name = new.target.name;
    }
}
/** The sidecar or the host gave no answer. Nothing was allowed, and the call may be made again. */
export class Unavailable extends SuretyError {
}
/** The role has not read the facts in force. Read them, check the work against them, and try again. */
export class FactsChanged extends SuretyError {
}
/** A sub-agent's result must not be used. */
export class Rejected extends SuretyError {
    predicate;
    constructor(message, predicate) {
        super("rejected", message);
        this.predicate = predicate;
    }
}
/** A webhook is not signed with the secret, or is too old. */
export class BadWebhook extends SuretyError {
}
/** The gate did not allow a step. Its output must not be used. */
export class Stopped extends SuretyError {
    decision;
    predicate;
    reason;
    constructor(decision) {
        super(decision.decision, decision.reason);
        this.decision = decision;
        this.predicate = decision.predicate;
        this.reason = decision.reason;
    }
}
/** Another draft may pass. */
export class Denied extends Stopped {
}
/** The run waits for the arbiter. */
export class Halted extends Stopped {
}
