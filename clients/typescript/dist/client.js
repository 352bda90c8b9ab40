import { Denied, Halted } from "./errors.js";
import { Transport } from "./transport.js";
const allStages = ["preflight", "midflight", "posthoc"];
/** An agent's way to its sidecar. */
export class Surety {
    #sidecar;
    #target;
    constructor(options = {}) {
        this.#sidecar = new Transport(options);
        this.#target = { pact: options.pact, role: options.role };
    }
    /**
     * Does some work as a step: it is checked before and after, and then logged. The work may add to
     * the step's meta. Work that throws is not logged.
     */
    async step(options, work) {
        const { checks = allStages, label, ...given } = options;
        if (!checks.every((stage) => allStages.includes(stage))) {
            throw new TypeError(`checks is a list of some of ${allStages.join(", ")}`);
        }
        // Copies, since the work may change what it was given, as a chat does its list of messages.
        const meta = { ...given.meta };
        const draft = { ...given, meta, input: JSON.parse(JSON.stringify(given.input ?? null)) };
        const pass = async (stage) => {
            const decision = checks.includes(stage) ? await this.check(stage, draft) : undefined;
            if (decision && decision.decision !== "allow") {
                throw decision.decision === "halt" ? new Halted(decision) : new Denied(decision);
            }
        };
        await pass("preflight");
        const began = performance.now();
        const output = await work(meta);
        Object.assign(draft, { output, durationMs: performance.now() - began });
        await pass("midflight");
        await pass("posthoc");
        return { ...(await this.log({ ...draft, label })), output };
    }
    /** Makes each call of a function a step. Its first argument is the input, or all of them if there are several. */
    wrap(work, always = {}) {
        return (options, ...args) => this.step({ input: args.length > 1 ? args : args[0], ...always, ...options }, () => work(...args));
    }
    /** Asks the gate about a draft. A denial is an answer here, and throws nothing. */
    check(stage, draft) {
        return this.#sidecar.post("/v1/check", { ...this.#work(draft), stage });
    }
    /** Logs a step that has just ended, with no check. With a label, a retry is safe. */
    log(step) {
        return this.#sidecar.post("/v1/steps", this.#work(step));
    }
    /** Ends a run, once the steps in `after` are logged. */
    closeRun(run, after = []) {
        return this.#sidecar.post("/v1/close", { ...this.#target, run, after });
    }
    /** Returns the agent's duties, limits and pending business. */
    brief() {
        return this.#sidecar.get("/v1/brief", this.#target);
    }
    /** Reads the facts in force. The role's later steps are judged under them. */
    facts() {
        return this.#sidecar.get("/v1/facts", this.#target);
    }
    /** Yields the entries that fit, in log order. */
    async *query(query = {}) {
        let from = 0;
        do {
            const params = { pact: this.#target.pact, ...query, from: String(from) };
            const page = await this.#sidecar.get("/v1/entries", params);
            yield* page.entries;
            from = page.next ?? 0;
        } while (from > 0);
    }
    /** Returns the record of an agent's owner/name, a role of the pact, or a pact's id. */
    trust(id) {
        return this.#sidecar.get("/v1/trust", { pact: this.#target.pact, id });
    }
    /** Halts a run until the arbiter rules, and returns the id of the halt. */
    async dispute(run, reason, about = {}) {
        return (await this.#sidecar.post("/v1/disputes", { ...this.#target, ...about, run, reason })).entry;
    }
    /** Asks for new terms. The changes are a JSON merge patch of the pact file. */
    propose(trigger, reason, changes) {
        return this.#sidecar.post("/v1/proposals", { ...this.#target, trigger, reason, changes });
    }
    /** Asks whether work may be handed to the agent of a pact. With `vet`, one that is unfit is refused. */
    delegate(to, options = {}) {
        return this.#sidecar.post("/v1/delegations", { ...this.#target, ...options, to });
    }
    /** Takes the step that a sub-agent logged, or throws Rejected. */
    accept(assignment, step) {
        return this.#sidecar.post("/v1/delegations/accept", { assignment, step });
    }
    /** Gives up on delegated work, which counts toward the breaker. */
    abandon(assignment, reason) {
        return this.#sidecar.post("/v1/delegations/abandon", { assignment, reason });
    }
    #work({ meta = {}, facts, ...rest }) {
        return { ...this.#target, ...rest, meta: Object.keys(meta).length > 0 ? meta : undefined, facts: facts?.ids };
    }
}
