import type { Decision } from "./types.js";

/** A call failed. If it was a step that the host refused, the sidecar keeps it under the id in `step`. */
export class SuretyError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly step?: string,
  ) {
    super(message);
    this.name = new.target.name;
  }
}

/** The sidecar or the host gave no answer. Nothing was allowed, and the call may be made again. */
export class Unavailable extends SuretyError {}

/** The role has not read the facts in force. Read them, check the work against them, and try again. */
export class FactsChanged extends SuretyError {}

/** A sub-agent's result must not be used. */
export class Rejected extends SuretyError {
  constructor(
    message: string,
    readonly predicate?: string,
  ) {
    super("rejected", message);
  }
}

/** A webhook is not signed with the secret, or is too old. */
export class BadWebhook extends SuretyError {}

/** The gate did not allow a step. Its output must not be used. */
export class Stopped extends SuretyError {
  readonly predicate: string | undefined;
  readonly reason: string;

  constructor(readonly decision: Decision) {
    super(decision.decision, decision.reason);
    this.predicate = decision.predicate;
    this.reason = decision.reason;
  }
}

/** Another draft may pass. */
export class Denied extends Stopped {}

/** The run waits for the arbiter. */
export class Halted extends Stopped {}
