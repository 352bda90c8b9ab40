import { FactsChanged, Rejected, SuretyError, Unavailable } from "./errors.js";
/** Speaks to one sidecar. It follows no redirect, so content goes nowhere else. */
export class Transport {
    #url;
    #headers = { "content-type": "application/json" };
    #timeoutMs;
    constructor({ url = process.env.SURETY_SIDECAR_URL, token = process.env.SURETY_SIDECAR_TOKEN, timeoutMs = 90_000 }) {
        this.#url = url ? url.replace(/\/$/, "") : "http://127.0.0.1:4318";
        this.#timeoutMs = timeoutMs;
        if (token) {
            this.#headers.authorization = `Bearer ${token.trim()}`;
        }
    }
    get(path, query) {
        const given = Object.entries(query).filter((pair) => pair[1] !== undefined);
        return this.#call(`${path}?${new URLSearchParams(given).toString()}`, {});
    }
    async post(path, body) {
        return this.#call(path, { method: "POST", body: JSON.stringify(body) });
    }
    async #call(path, request) {
        let response, reply;
        try {
            const signal = AbortSignal.timeout(this.#timeoutMs);
            response = await fetch(this.#url + path, { ...request, headers: this.#headers, redirect: "error", signal });
            reply = await response.json();
        }
        catch (cause) {
            throw Object.assign(new Unavailable("no_sidecar", `no \`surety sidecar\` answers at ${this.#url}`), { cause });
        }
        if (response.ok) {
            return reply;
        }
        const { code = "", detail = response.statusText, step, predicate } = reply;
        if (code === "rejected") {
            throw new Rejected(detail, predicate);
        }
        const Kind = code === "outdated_facts" ? FactsChanged : response.status === 503 ? Unavailable : SuretyError;
        throw new Kind(code, detail, step);
    }
}
