// Replies have the fields that most callers need. The sidecar's /openapi.json has them all.

export type Stage = "preflight" | "midflight" | "posthoc";

export interface Options {
  /** By default SURETY_SIDECAR_URL, or http://127.0.0.1:4318. */
  url?: string | undefined;
  /** By default SURETY_SIDECAR_TOKEN. */
  token?: string | undefined;
  /** Needed only if the sidecar has several. */
  pact?: string;
  /** Needed only if the sidecar has several. */
  role?: string;
  timeoutMs?: number;
}

/** What a step was given. */
export interface Work {
  run: string;
  input?: unknown;
  meta?: Record<string, unknown>;
  /** The ids of the steps whose output it uses. */
  consumes?: readonly string[];
  /** The `use` of each accepted result that it rests on. */
  uses?: readonly unknown[];
  /** Those that it is done under. By default those that the role last read. */
  facts?: Facts;
}

export interface Done extends Work {
  output?: unknown;
  durationMs?: number;
}

export interface StepOptions extends Work {
  /** Names the step in its run. The role logs one step under it, so a retry is safe. */
  label?: string;
  /** By default all three. */
  checks?: readonly Stage[];
}

export interface Status {
  /** What another agent consumes, even while the step is spooled. */
  id: string;
  state: "logged" | "spooled" | "refused";
  entry?: string;
  reason?: string;
}

export interface Result<T> extends Status {
  output: T;
}

export interface Decision {
  decision: "allow" | "deny" | "halt";
  predicate?: string;
  reason: string;
  stage: Stage;
  entry?: string;
}

export interface Facts {
  values: Record<string, unknown>;
  ids: Record<string, string>;
  /** The host is away, and these were the last to be read. */
  stale: boolean;
}

export interface Query {
  run?: string;
  role?: string;
  kind?: string;
  /** A step's id or an entry's. */
  id?: string;
  /** RFC 3339. */
  since?: string;
  until?: string;
}

export interface Entry {
  entry: string;
  step?: string;
  index: number;
  kind: string;
  role: string;
  run?: string;
  consumes?: string[];
  input?: unknown;
  output?: unknown;
  meta?: unknown;
  value?: unknown;
}

export interface Proposal {
  id: string;
  state: string;
  version: number;
  diff?: string[];
  awaits?: string[];
}

export interface RunInFlight {
  name: string;
  began: string;
  /** Each role's latest step in it, in log order. The id is its entry's. */
  last: { id: string; index: number; role: string; ended: string }[];
}

export interface Brief {
  pact: string;
  name: string;
  version: number;
  role: string;
  duties: { predicate: string; description?: string; successCriteria?: string; evaluateAt: Stage[] }[];
  limits: Record<string, unknown>;
  expiry: { ends?: string; when?: string };
  runs: RunInFlight[];
  proposals: Proposal[];
  text: string;
}

export interface Briefing {
  briefs: Brief[];
  /** The pacts whose host gave no brief. */
  missing: { pact: string; name: string; role: string; reason: string }[];
  /** All of it in short, for a model's prompt. */
  text: string;
}

export interface TrustRecord {
  id: string;
  composite_score: number | null;
  tier: string;
  dimensions: Record<string, number | null>;
  last_evaluated: string | null;
  stale: boolean;
}

/** Leave to hand over one piece of work. Give it back as it is. */
export interface Assignment {
  id: string;
  pact: string;
  agent: string;
  mode: "full" | "supervised" | "constrained";
  warnings: string[];
}

export interface Accepted {
  input?: unknown;
  /** As it was logged. */
  output?: unknown;
  /** It was judged, and not taken on the agent's word. */
  checked: boolean;
  unjudged?: string[];
  /** What a step that rests on it gives in `uses`. */
  use: unknown;
}

export interface Breaker {
  state: "closed" | "open" | "due" | "testing";
  failures: number;
  until?: string;
}

export interface WebhookEvent {
  id: string;
  type: string;
  timestamp: string;
  data: Record<string, unknown>;
}
