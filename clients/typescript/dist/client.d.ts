import type { Accepted, Assignment, Breaker, Briefing, Decision, Done, Entry, Facts, Options, Proposal, Query, Result, Stage, Status, StepOptions, TrustRecord } from "./types.js";
/** An agent's way to its sidecar. */
export declare class Surety {
    #private;
    constructor(options?: Options);
    /**
     * Does some work as a step: it is checked before and after, and then logged. The work may add to
     * the step's meta. Work that throws is not logged.
     */
    step<T>(options: StepOptions, work: (meta: Record<string, unknown>) => T): Promise<Result<Awaited<T>>>;
    /** Makes each call of a function a step. Its first argument is the input, or all of them if there are several. */
    wrap<Args extends unknown[], T>(work: (...args: Args) => T, always?: Omit<StepOptions, "run">): (options: StepOptions, ...args: Args) => Promise<Result<Awaited<T>>>;
    /** Asks the gate about a draft. A denial is an answer here, and throws nothing. */
    check(stage: Stage, draft: Done): Promise<Decision>;
    /** Logs a step that has just ended, with no check. With a label, a retry is safe. */
    log(step: Done & {
        label?: string | undefined;
    }): Promise<Status>;
    /** Ends a run, once the steps in `after` are logged. */
    closeRun(run: string, after?: readonly string[]): Promise<Status>;
    /** Returns the agent's duties, limits and pending business. */
    brief(): Promise<Briefing>;
    /** Reads the facts in force. The role's later steps are judged under them. */
    facts(): Promise<Facts>;
    /** Yields the entries that fit, in log order. */
    query(query?: Query): AsyncGenerator<Entry>;
    /** Returns the record of an agent's owner/name, a role of the pact, or a pact's id. */
    trust(id: string): Promise<TrustRecord>;
    /** Halts a run until the arbiter rules, and returns the id of the halt. */
    dispute(run: string, reason: string, about?: {
        step?: string;
        predicate?: string;
    }): Promise<string>;
    /** Asks for new terms. The changes are a JSON merge patch of the pact file. */
    propose(trigger: string, reason: string, changes?: Record<string, unknown>): Promise<Proposal>;
    /** Asks whether work may be handed to the agent of a pact. With `vet`, one that is unfit is refused. */
    delegate(to: string, options?: {
        vet?: boolean;
    }): Promise<Assignment>;
    /** Takes the step that a sub-agent logged, or throws Rejected. */
    accept(assignment: Assignment, step: string): Promise<Accepted>;
    /** Gives up on delegated work, which counts toward the breaker. */
    abandon(assignment: Assignment, reason: string): Promise<Breaker>;
}
