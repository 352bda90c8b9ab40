"""The real SDK against the sidecar. Run by the Go test in test/clients."""

import os
import time
import unittest

from opentelemetry.exporter.otlp.proto.http import Compression
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.trace import Link

from surety import Entry, Surety

URL = os.environ["RESEARCHER_URL"]
NOTE = "Yields fell by a tenth of a point."


def work_once_closed(run: str) -> list[Entry]:
    deadline = time.monotonic() + 120
    while not list(Surety(URL).query(run=run, kind="close")) and time.monotonic() < deadline:
        time.sleep(0.05)
    return list(Surety(URL).query(run=run, kind="work"))


class OpenTelemetryTest(unittest.TestCase):
    def test_spans_become_steps(self) -> None:
        Surety(URL).facts()
        provider = TracerProvider()
        # Two exporters, so that every span comes twice.
        for compression in (Compression.NoCompression, Compression.Gzip):
            exporter = OTLPSpanExporter(URL + "/v1/traces", compression=compression, timeout=60)
            provider.add_span_processor(BatchSpanProcessor(exporter))
        tracer = provider.get_tracer("test")
        with tracer.start_as_current_span("agent", attributes={"surety.close": True}) as root:
            with tracer.start_as_current_span("search", attributes={"gen_ai.tool.call.result": NOTE}) as search:
                tracer.start_span("GET /search").end()
            tracer.start_span("chat", attributes={"input.value": "Shorten: " + NOTE, "output.value": "Down."}).end()
            attributes: dict[str, str | int] = {"surety.output": "Filed.", "surety.meta.pages": 2}
            tracer.start_span("file", attributes=attributes, links=[Link(search.get_span_context())]).end()
        provider.shutdown()

        steps = work_once_closed(f"{root.get_span_context().trace_id:032x}")
        self.assertEqual([step["output"] for step in steps], [NOTE, "Down.", "Filed."])
        self.assertEqual([step.get("consumes") for step in steps], [None, [steps[0]["entry"]], [steps[0]["entry"]]])
        self.assertEqual(steps[2]["meta"]["pages"], 2)


if __name__ == "__main__":
    unittest.main()
