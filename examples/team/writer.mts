// The writer: a TypeScript agent that makes a briefing of the orchestrator's notes. It keeps no state.
// Each line of its input is the id of some notes, and it answers with the id of its briefing.

import { createInterface } from "node:readline";
import { Denied, Surety } from "surety-client";

const surety = new Surety(); // at SURETY_SIDECAR_URL

function say(text: string): void {
  console.error(`  writer        ${text}`);
}

/** Writes up some notes. If the gate denies the draft, it tries once more without their last line. */
async function write(notesId: string): Promise<void> {
  for await (const { run = "", output } of surety.query({ id: notesId })) {
    const draft = (notes: string[]) =>
      surety.step({ run, label: "briefing", consumes: [notesId], input: notes }, () => {
        const briefing = `This week: ${notes.join(" ")}`; // a real agent would call its model here
        say(`drafts "${briefing}"`);
        return briefing;
      });

    const notes = output as string[];
    const step = await draft(notes).catch((error: unknown) => {
      if (!(error instanceof Denied)) throw error;
      say(`is stopped at the gate: ${error.reason}`);
      return draft(notes.slice(0, -1));
    });
    console.log(step.id);
  }
}

// Whether this is its first start or not, the brief tells it its duties and what is left to do.
for (const brief of (await surety.brief()).briefs) {
  say(`starts, and reads its brief: it is the ${brief.role} in "${brief.name}", version ${String(brief.version)}`);
  for (const duty of brief.duties) say(`has the duty ${duty.predicate}: ${duty.description ?? ""}`);
  for (const run of brief.runs) {
    const last = run.last.at(-1);
    if (last?.role === "orchestrator") {
      say(`finds that run ${run.name} waits for it`);
      await write(last.id);
    }
  }
}
console.log("ready");

for await (const notesId of createInterface({ input: process.stdin })) await write(notesId);
