"""Run by the Go test in test/clients, which starts a chain, a host and two sidecars."""

import asyncio
import json
import os
import time
import unittest
from dataclasses import dataclass

from surety import BadWebhook, Denied, FactsChanged, Halted, Surety, SuretyError, Unavailable, verify_webhook

researcher = Surety(os.environ["RESEARCHER_URL"])
sender = Surety(os.environ["SENDER_URL"], token=os.environ["SENDER_TOKEN"])


@dataclass
class Note:
    text: str


@sender.logged(meta={"client": "c-1"})
def send(text: str) -> str:
    return text.upper()


@researcher.logged()
async def research(topic: str, depth: int = 1) -> Note:
    return Note(f"{topic} rose, très fort")


class ClientTest(unittest.TestCase):
    def setUp(self) -> None:
        self.name = self.id()
        self.facts = sender.facts()
        researcher.facts()

    def test_steps_are_logged_with_their_lineage(self) -> None:
        topics = ["oil"]
        with researcher.step(self.name, input=topics, label="note") as note:
            topics.append("changed by the work")
            time.sleep(0.01)
            note.output, note.meta["feed"] = "oil rose", "wire"
        with sender.run(self.name, consumes=[note.id], facts=self.facts) as run:
            self.assertEqual(send(note.output), "OIL ROSE")
        self.assertEqual(researcher.close_run(self.name, after=run.ids)["state"], "logged")

        first, second = sender.query(run=self.name, kind="work")
        self.assertEqual((first["input"], first["meta"], first["step"]), (["oil"], {"feed": "wire"}, note.id))
        self.assertEqual((second["input"], second["consumes"]), ("oil rose", [first["entry"]]))
        self.assertEqual(len(list(sender.query(run=self.name, kind="gate"))), 6)

    def test_async_steps_keep_their_own_runs(self) -> None:
        async def work(topic: str) -> str:
            with researcher.run(self.name + topic) as run:
                await research(topic)
            return run.ids[0]

        async def both() -> tuple[str, str]:
            return await asyncio.gather(work("tin"), work("zinc"))

        (entry,) = researcher.query(id=asyncio.run(both())[0])
        self.assertEqual(entry["run"], self.name + "tin")
        self.assertEqual((entry["input"], entry["output"]), ({"topic": "tin", "depth": 1}, {"text": "tin rose, très fort"}))

    def test_what_is_stopped_or_fails_is_not_logged(self) -> None:
        self.assertEqual(self.facts["values"], {"banned": ["gold"]})
        with self.assertRaises(Denied) as denied, sender.run(self.name):
            send("buy gold")
        self.assertEqual(denied.exception.predicate, "nothing_banned")
        self.assertIn("names nothing that is banned", denied.exception.reason)
        with self.assertRaises(KeyError), sender.step(self.name):
            raise KeyError
        with self.assertRaises(FactsChanged), sender.step(self.name, facts={**self.facts, "ids": {}}):
            self.fail("the work began")
        self.assertEqual(list(sender.query(run=self.name, kind="work")), [])

    def test_a_dispute_halts_the_run(self) -> None:
        note = researcher.log(self.name, output="unsourced")
        halt = sender.dispute(self.name, "It has no source.", step=note["id"])
        self.assertEqual([entry["entry"] for entry in sender.query(run=self.name, kind="dispute")], [halt])
        with self.assertRaisesRegex(Halted, "no source"), researcher.step(self.name):
            self.fail("the work began")

    def test_brief_trust_and_propose(self) -> None:
        proposal = sender.propose("scope_change", "Python asks.", changes={"subject": "Two notes are sent."})
        self.assertIn("Two notes", "".join(proposal["diff"]))
        (brief,) = sender.brief()["briefs"]
        self.assertEqual(brief["role"], "sender")
        self.assertIn("nothing_banned", brief["text"])
        self.assertIn(proposal["id"], [open["id"] for open in brief["proposals"]])
        self.assertRegex(sender.trust("researcher")["id"], "/research$")

    def test_failures_have_types(self) -> None:
        with self.assertRaises(SuretyError) as refused:
            Surety(os.environ["SENDER_URL"]).brief()
        self.assertEqual(refused.exception.code, "token")
        with self.assertRaises(Unavailable), Surety(os.environ["DEAD_URL"]).step(self.name):
            self.fail("the work began")

    def test_webhooks(self) -> None:
        hook = json.loads(os.environ["WEBHOOK"])
        secret, headers, body = hook["secret"], hook["headers"], hook["body"].encode()
        self.assertEqual(verify_webhook(secret, headers, body, tolerance=3600)["type"], "webhook.test")
        with self.assertRaisesRegex(BadWebhook, "not signed"):
            verify_webhook(secret, headers, body + b" ", tolerance=3600)
        with self.assertRaisesRegex(BadWebhook, "timestamp"):
            verify_webhook(secret, headers, body, tolerance=0)


if __name__ == "__main__":
    unittest.main()
