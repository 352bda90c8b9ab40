"""Plays three weeks of the team's work on a local chain. Usage: python run.py [PATH OF surety]"""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from orchestrator import Orchestrator
from owners import HERE, Owners
from surety import Denied


def say(who: str, text: str) -> None:
    print(f"  {who:<13} {text}", flush=True)


def chapter(title: str) -> None:
    print(f"\n{title}", flush=True)


class Writer:
    """The writer's process. Real vendors would pass ids over a network, and not through a pipe."""

    def __init__(self, sidecar_url: str, services: ExitStack) -> None:
        self.process = services.enter_context(subprocess.Popen(
            ["node", "--import", "tsx", "writer.mts"], cwd=HERE, env={"PATH": os.environ["PATH"], "SURETY_SIDECAR_URL": sidecar_url},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=sys.stdout, text=True,
        ))
        services.callback(self.process.kill)
        self.finished = list(iter(self._answer, "ready"))  # the briefings that it found left to do

    def write(self, notes: str) -> str:
        print(notes, file=self.process.stdin, flush=True)
        return self._answer()

    def _answer(self) -> str:
        for line in self.process.stdout or ():
            return str(line.strip())
        raise SystemExit("the writer has ended")


def play(owners: Owners, services: ExitStack) -> None:
    def gather(run: str, topic: str, *notes: str) -> str:
        step = orchestrator.gather(run, topic, list(notes))
        say("orchestrator", f"logs notes on {topic} for run {run}")
        return step

    def finish(run: str, briefing: str) -> None:
        say("orchestrator", f'closes run {run}, which delivered "{orchestrator.finish(run, briefing)}"')

    chapter("1. The owners open a pact, and each vendor starts its own sidecar")
    owners.open_pacts()
    say("owners", "sign team.pact.yaml")
    orchestrator = Orchestrator(owners.start_sidecar("orchestrator"))
    writers_sidecar = owners.start_sidecar("writer")
    writer = Writer(writers_sidecar, services)

    chapter("2. A bad step is stopped at the gate")
    notes = gather("week-1", "equities", "Shares rose 2%.", "Ask jo@example.com for more.")
    finish("week-1", writer.write(notes))

    chapter("3. An agent is killed in the middle of a run, and recovers")
    gather("week-2", "equities", "Shares were flat.")
    writer.process.kill()
    say("writer", f"is killed by signal {-writer.process.wait()}, before it hears of the run")
    writer = Writer(writers_sidecar, services)
    finish("week-2", writer.finished[0])

    chapter("4. The customer wants bonds covered too, which is a change of scope")
    try:
        gather("week-3", "bonds", "Yields fell.")
    except Denied as denied:
        say("orchestrator", f"is stopped at the gate: {denied.reason}")
    proposal = orchestrator.ask_for_topics(["equities", "bonds"], "The customer asks for bonds.")
    say("orchestrator", f"proposes version {proposal['version']}, which awaits {len(proposal['awaits'])} signatures:")
    for change in proposal["diff"]:
        say("", change)
    owners.agree(proposal["id"])
    say("owners", "sign the proposal, and put it in force")
    say("orchestrator", f"reads its brief: the pact is at version {orchestrator.surety.brief()['briefs'][0]['version']}")
    finish("week-3", writer.write(gather("week-3", "bonds", "Yields fell.")))


def main() -> None:
    program = shutil.which(sys.argv[1] if len(sys.argv) > 1 else "surety")
    if program is None:
        raise SystemExit("surety is not there: install it, or give its path")
    print("No model is called: the agents' words are scripted. The chain, the gate and the signed log are real.", flush=True)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as services:
        play(Owners(os.path.abspath(program), Path(folder), services), services)


if __name__ == "__main__":
    main()
