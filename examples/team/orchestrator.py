"""The orchestrator: a Python agent that gathers notes, and hands them to the writer."""

from surety import Proposal, Surety


class Orchestrator:
    def __init__(self, sidecar_url: str) -> None:
        self.surety = Surety(sidecar_url)

    def gather(self, run: str, topic: str, notes: list[str]) -> str:
        """Begins a run, and returns the id of its first step. It raises Denied if the gate stops it."""
        with self.surety.step(run, label="notes", input={"topic": topic}) as step:
            step.output = notes  # a real agent would call its model here
        return step.id

    def finish(self, run: str, delivery: str) -> object:
        """Ends a run, and returns what was delivered, as the signed log has it."""
        self.surety.close_run(run, after=[delivery])
        return next(self.surety.query(id=delivery))["output"]

    def ask_for_topics(self, topics: list[str], reason: str) -> Proposal:
        """Proposes a wider scope. An agent can ask for new terms, but only its owner can sign them."""
        in_scope = {
            "description": f"Notes are about {' or '.join(topics)}.",
            "successCriteria": f"input.topic in {topics}",
        }
        return self.surety.propose("new_topic", reason, changes={"predicates": {"in_scope": in_scope}})
