import assert from "node:assert/strict";
import { test } from "node:test";

import { Denied, FactsChanged, Halted, Surety, Unavailable, verifyWebhook } from "surety-client";

import { entries, researcher, sender, setting } from "./world.js";

const facts = await sender.facts();
await researcher.facts();
const send = sender.wrap((text: string) => Promise.resolve(text.toUpperCase()), { meta: { client: "c-1" } });
const never = () => assert.fail("the work began");

await test("steps are logged with their lineage", async ({ name: run }) => {
  const topics = ["oil"];
  const note = await researcher.step({ run, input: topics, label: "note" }, (meta) => {
    topics.push("changed by the work");
    meta.feed = "wire";
    return "oil rose";
  });
  const sent = await send({ run, consumes: [note.id], facts }, note.output);
  assert.equal(sent.output, "OIL ROSE");
  assert.equal((await researcher.closeRun(run, [sent.id])).state, "logged");

  const [first, second] = await entries({ run, kind: "work" });
  assert.deepEqual([first?.input, first?.meta, first?.step], [["oil"], { feed: "wire" }, note.id]);
  assert.deepEqual([second?.input, second?.consumes], ["oil rose", [note.entry]]);
  assert.equal((await entries({ run, kind: "gate" })).length, 6);
});

await test("what is stopped or fails is not logged", async ({ name: run }) => {
  assert.deepEqual(facts.values, { banned: ["gold"] });
  await assert.rejects(
    send({ run }, "buy gold"),
    (error) => error instanceof Denied && error.predicate === "nothing_banned" && error.reason.includes("names nothing that is banned"),
  );
  await assert.rejects(sender.step({ run }, () => Promise.reject(new RangeError())), RangeError);
  await assert.rejects(sender.step({ run, facts: { ...facts, ids: {} } }, never), FactsChanged);
  assert.deepEqual(await entries({ run, kind: "work" }), []);
});

await test("a dispute halts the run", async ({ name: run }) => {
  const note = await researcher.log({ run, output: "unsourced" });
  const halt = await sender.dispute(run, "It has no source.", { step: note.id });
  assert.equal((await entries({ run, kind: "dispute" }))[0]?.entry, halt);
  await assert.rejects(researcher.step({ run }, never), Halted);
});

await test("a query goes on past its first page", async ({ name: run }) => {
  await Promise.all(Array.from({ length: 101 }, (_, output) => researcher.log({ run, output })));
  assert.equal((await entries({ run })).length, 101);
});

await test("brief, trust and propose", async () => {
  const proposal = await researcher.propose("scope_change", "TypeScript asks.", { subject: "Three notes are sent." });
  assert.match(String(proposal.diff), /Three notes/);
  const { briefs, text } = await sender.brief();
  assert.match(text, /nothing_banned/);
  assert.ok(briefs[0]?.proposals.some(({ id }) => id === proposal.id));
  assert.match((await researcher.trust("sender")).id, /\/send$/);
});

await test("failures have types", async ({ name: run }) => {
  await assert.rejects(new Surety({ url: setting("SENDER_URL") }).brief(), { name: "SuretyError", code: "token" });
  await assert.rejects(new Surety({ url: setting("DEAD_URL") }).step({ run }, never), Unavailable);
});

await test("webhooks", () => {
  const { secret, headers, body } = JSON.parse(setting("WEBHOOK")) as { secret: string; headers: Record<string, string>; body: string };
  assert.equal(verifyWebhook(secret, headers, body, 3600).type, "webhook.test");
  assert.equal(verifyWebhook(secret, new Headers(headers), Buffer.from(body), 3600).type, "webhook.test");
  assert.throws(() => verifyWebhook(secret, headers, body + " ", 3600), { name: "BadWebhook", message: /not signed/ });
  assert.throws(() => verifyWebhook(secret, headers, body, 0), { name: "BadWebhook", message: /timestamp/ });
});
