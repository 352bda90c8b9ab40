// The Go test in test/clients runs these tests. It starts a chain, a host and two sidecars.
import { type Entry, type Query, Surety } from "surety-client";

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) {
    throw new Error(`${name} is not set: run go test ./test/clients`);
  }
  return value;
}

export const researcher = new Surety({ url: setting("RESEARCHER_URL") });
export const sender = new Surety({ url: setting("SENDER_URL"), token: setting("SENDER_TOKEN") });

export async function entries(query: Query): Promise<Entry[]> {
  const all = [];
  for await (const entry of researcher.query(query)) {
    all.push(entry);
  }
  return all;
}
