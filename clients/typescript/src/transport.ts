import { FactsChanged, Rejected, SuretyError, Unavailable } from "./errors.js";
import type { Options } from "./types.js";

/** Speaks to one sidecar. It follows no redirect, so content goes nowhere else. */
export class Transport {
  readonly #url: string;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };
  readonly #timeoutMs: number;

  constructor({ url = process.env.SURETY_SIDECAR_URL, token = process.env.SURETY_SIDECAR_TOKEN, timeoutMs = 90_000 }: Options) {
    this.#url = url ? url.replace(/\/$/, "") : "http://127.0.0.1:4318";
    this.#timeoutMs = timeoutMs;
    if (token) {
      this.#headers.authorization = `Bearer ${token.trim()}`;
    }
  }

  get<T>(path: string, query: Record<string, string | undefined>): Promise<T> {
    const given = Object.entries(query).filter((pair): pair is [string, string] => pair[1] !== undefined);
    return this.#call(`${path}?${new URLSearchParams(given).toString()}`, {});
  }

  async post<T>(path: string, body: object): Promise<T> {
    return this.#call(path, { method: "POST", body: JSON.stringify(body) });
  }

  async #call<T>(path: string, request: RequestInit): Promise<T> {
    let response: Response, reply: unknown;
    try {
      const signal = AbortSignal.timeout(this.#timeoutMs);
      response = await fetch(this.#url + path, { ...request, headers: this.#headers, redirect: "error", signal });
      reply = await response.json();
    } catch (cause) {
      throw Object.assign(new Unavailable("no_sidecar", `no \`surety sidecar\` answers at ${this.#url}`), { cause });
    }
    if (response.ok) {
      return reply as T;
    }
    const { code = "", detail = response.statusText, step, predicate } = reply as Record<string, string | undefined>;
    if (code === "rejected") {
      throw new Rejected(detail, predicate);
    }
    const Kind = code === "outdated_facts" ? FactsChanged : response.status === 503 ? Unavailable : SuretyError;
    throw new Kind(code, detail, step);
  }
}
