"""Run by the Go test in test/clients, which starts the sidecars of an orchestrator and its sub-agent."""

import os
import unittest

from surety import Rejected, Surety, SuretyError

orchestrator = Surety(os.environ["ORCHESTRATOR_URL"])
helper = Surety(os.environ["HELPER_URL"], pact="python")


@orchestrator.logged()
def report(text: str) -> str:
    return "In short: " + text


class DelegationTest(unittest.TestCase):
    def test_results_are_checked_until_the_breaker_opens(self) -> None:
        job = orchestrator.delegate("python")
        self.assertEqual(job["mode"], "supervised")
        result = orchestrator.accept(job, helper.log("1", output="Yields fell.")["id"])
        self.assertEqual((result["output"], result["checked"]), ("Yields fell.", True))
        with orchestrator.run(self.id(), uses=[result["use"]]):
            report(result["output"])
        (entry,) = orchestrator.query(run=self.id(), kind="work")
        self.assertEqual(entry["meta"], {"sub_agents_used": [result["use"]]})

        with self.assertRaises(Rejected) as rejected:
            orchestrator.accept(orchestrator.delegate("python"), helper.log("2", output="Ask jo@example.com.")["id"])
        self.assertEqual(rejected.exception.predicate, "clean")
        with self.assertRaises(SuretyError) as unfit:
            orchestrator.delegate("python", vet=True)
        self.assertEqual(unfit.exception.code, "unfit")
        self.assertEqual(orchestrator.abandon(orchestrator.delegate("python"), "It timed out.")["state"], "open")
        with self.assertRaises(SuretyError) as stopped:
            orchestrator.delegate("python")
        self.assertEqual(stopped.exception.code, "breaker_open")


if __name__ == "__main__":
    unittest.main()
