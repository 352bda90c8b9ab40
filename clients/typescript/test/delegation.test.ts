import assert from "node:assert/strict";
import { test } from "node:test";

import { Surety } from "surety-client";

import { setting } from "./world.js";

const orchestrator = new Surety({ url: setting("ORCHESTRATOR_URL") });
const helper = new Surety({ url: setting("HELPER_URL"), pact: "typescript" });

async function ask(run: string, output: string) {
  const job = await orchestrator.delegate("typescript");
  return orchestrator.accept(job, (await helper.log({ run, output })).id);
}

await test("results are checked until the breaker opens", async ({ name: run }) => {
  const result = await ask("1", "Yields fell.");
  assert.deepEqual([result.output, result.checked], ["Yields fell.", true]);
  const { id } = await orchestrator.step({ run, uses: [result.use] }, () => "In short: yields fell.");
  const metas = [];
  for await (const entry of orchestrator.query({ id })) {
    metas.push(entry.meta);
  }
  assert.deepEqual(metas, [{ sub_agents_used: [result.use] }]);

  await assert.rejects(ask("2", "Ask jo@example.com."), { name: "Rejected", predicate: "clean" });
  await assert.rejects(orchestrator.delegate("typescript", { vet: true }), { code: "unfit" });
  assert.equal((await orchestrator.abandon(await orchestrator.delegate("typescript"), "It timed out.")).state, "open");
  await assert.rejects(orchestrator.delegate("typescript"), { code: "breaker_open" });
});
