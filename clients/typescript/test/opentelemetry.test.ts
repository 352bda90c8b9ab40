import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { ROOT_CONTEXT, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JSONExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { BasicTracerProvider, BatchSpanProcessor } from "@opentelemetry/sdk-trace-base";

import { entries, researcher, setting } from "./world.js";

const note = "Yields fell by a tenth of a point.";
await researcher.facts();

for (const [encoding, Exporter] of Object.entries({ JSON: JSONExporter, protobuf: ProtobufExporter })) {
  for (const compression of ["none", "gzip"]) {
    await test(`spans become steps, in ${encoding} with compression ${compression}`, { timeout: 120_000 }, async ({ signal }) => {
      process.env.OTEL_EXPORTER_OTLP_COMPRESSION = compression;
      const exporter = new Exporter({ url: setting("RESEARCHER_URL") + "/v1/traces", timeoutMillis: 60_000 });
      const provider = new BasicTracerProvider({ spanProcessors: [new BatchSpanProcessor(exporter)] });
      const tracer = provider.getTracer("test");

      const root = tracer.startSpan("agent", { attributes: { "surety.close": true } });
      const inRoot = trace.setSpan(ROOT_CONTEXT, root);
      const search = tracer.startSpan("search", { attributes: { "traceloop.entity.output": note, "surety.id": "found" } }, inRoot);
      const spans = [
        search,
        tracer.startSpan("chat", { attributes: { "gen_ai.prompt.0.content": `Shorten: ${note}`, "gen_ai.completion.0.content": "Down." } }, inRoot),
        tracer.startSpan("file", { attributes: { "surety.output": "Filed." }, links: [{ context: search.spanContext() }] }, inRoot),
        tracer.startSpan("cite", { attributes: { "surety.output": "Cited.", "surety.consumes": ["found"] } }, inRoot),
        root,
      ];
      for (const span of spans) {
        await setTimeout(2); // this SDK's clock is only good to a millisecond
        span.end();
      }
      await provider.shutdown();

      const run = root.spanContext().traceId;
      while ((await entries({ run, kind: "close" })).length === 0) {
        await setTimeout(50, undefined, { signal });
      }
      const [first, ...rest] = await entries({ run, kind: "work" });
      assert.deepEqual([first?.output, first?.consumes], [note, undefined]);
      assert.deepEqual(
        rest.map(({ output, consumes }) => [output, consumes]),
        ["Down.", "Filed.", "Cited."].map((output) => [output, [first?.entry]]),
      );
    });
  }
}
