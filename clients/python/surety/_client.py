import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import ParamSpec, TypeVar, Unpack, cast

from ._step import ALL_STAGES, Run, Step, decorate
from ._transport import Transport
from ._types import Accepted, Assignment, Breaker, Briefing, Decision, Entry, Facts, Proposal, Stage, Status, TrustRecord, Work

P = ParamSpec("P")
T = TypeVar("T")


class Surety:
    """An agent's way to its sidecar. It is safe to share between threads.

    The URL and the token default to SURETY_SIDECAR_URL and SURETY_SIDECAR_TOKEN. Name the pact and
    the role only if the sidecar has several.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        pact: str | None = None,
        role: str | None = None,
        timeout: float = 90,
    ) -> None:
        url = url or os.environ.get("SURETY_SIDECAR_URL") or "http://127.0.0.1:4318"
        self._sidecar = Transport(url, token or os.environ.get("SURETY_SIDECAR_TOKEN"), timeout)
        self._target = {"pact": pact, "role": role}

    def step(self, run: str, *, label: str | None = None, checks: Sequence[Stage] = ALL_STAGES, **work: Unpack[Work]) -> Step:
        """Wraps a step in `with` or `async with`. It is checked before and after, and then logged."""
        return Step(self, run, label, checks, work)

    def run(self, name: str, *, consumes: Sequence[str] = (), uses: Sequence[object] = (), facts: Facts | None = None) -> Run:
        """Gives, inside `with`, the run of the functions that `logged` decorates, and what they consume."""
        return Run(name, consumes, uses, facts)

    def logged(
        self, *, meta: Mapping[str, object] | None = None, checks: Sequence[Stage] = ALL_STAGES
    ) -> Callable[[Callable[P, T]], Callable[P, T]]:
        """Makes each call of a function, async or not, a step. Its arguments are the input."""
        return lambda function: decorate(self, function, meta, checks)

    def check(self, run: str, stage: Stage, *, output: object = None, duration_ms: float = 0, **work: Unpack[Work]) -> Decision:
        """Asks the gate about a draft. A denial is an answer here, and raises nothing."""
        body = {**self._work(run, output, duration_ms, work), "stage": stage}
        return cast(Decision, self._sidecar.post("/v1/check", body))

    def log(
        self, run: str, *, output: object = None, label: str | None = None, duration_ms: float = 0, **work: Unpack[Work]
    ) -> Status:
        """Logs a step that has just ended, with no check. With a label, a retry is safe."""
        body = {**self._work(run, output, duration_ms, work), "label": label}
        return cast(Status, self._sidecar.post("/v1/steps", body))

    def close_run(self, run: str, *, after: Sequence[str] = ()) -> Status:
        """Ends a run, once the steps in `after` are logged."""
        return cast(Status, self._sidecar.post("/v1/close", {**self._target, "run": run, "after": after}))

    def brief(self) -> Briefing:
        """Returns the agent's duties, limits and pending business."""
        return cast(Briefing, self._sidecar.get("/v1/brief", self._target))

    def facts(self) -> Facts:
        """Reads the facts in force. The role's later steps are judged under them."""
        return cast(Facts, self._sidecar.get("/v1/facts", self._target))

    def query(
        self,
        *,
        run: str | None = None,
        role: str | None = None,
        kind: str | None = None,
        id: str | None = None,
        since: str | None = None,
        until: str | None = None,
    ) -> Iterator[Entry]:
        """Yields the entries that fit, in log order. Times are RFC 3339."""
        query = {"run": run, "role": role, "kind": kind, "id": id, "since": since, "until": until}
        start = 0
        while True:
            page = self._sidecar.get("/v1/entries", {"pact": self._target["pact"], "from": start, **query})
            yield from page["entries"]
            if not (start := page.get("next")):
                return

    def trust(self, id: str) -> TrustRecord:
        """Returns the record of an agent's owner/name, a role of the pact, or a pact's id."""
        return cast(TrustRecord, self._sidecar.get("/v1/trust", {"pact": self._target["pact"], "id": id}))

    def dispute(self, run: str, reason: str, *, step: str | None = None, predicate: str | None = None) -> str:
        """Halts a run until the arbiter rules, and returns the id of the halt."""
        body = {**self._target, "run": run, "reason": reason, "step": step, "predicate": predicate}
        return cast(str, self._sidecar.post("/v1/disputes", body)["entry"])

    def propose(self, trigger: str, reason: str, *, changes: Mapping[str, object] | None = None) -> Proposal:
        """Asks for new terms. The changes are a JSON merge patch of the pact file."""
        body = {**self._target, "trigger": trigger, "reason": reason, "changes": changes}
        return cast(Proposal, self._sidecar.post("/v1/proposals", body))

    def delegate(self, to: str, *, vet: bool = False) -> Assignment:
        """Asks whether work may be handed to the agent of a pact. With `vet`, one that is unfit is refused."""
        return cast(Assignment, self._sidecar.post("/v1/delegations", {**self._target, "to": to, "vet": vet}))

    def accept(self, assignment: Assignment, step: str) -> Accepted:
        """Takes the step that a sub-agent logged, or raises Rejected."""
        return cast(Accepted, self._sidecar.post("/v1/delegations/accept", {"assignment": assignment, "step": step}))

    def abandon(self, assignment: Assignment, reason: str) -> Breaker:
        """Gives up on delegated work, which counts toward the breaker."""
        return cast(Breaker, self._sidecar.post("/v1/delegations/abandon", {"assignment": assignment, "reason": reason}))

    def _work(self, run: str, output: object, duration_ms: float, work: Work) -> dict[str, object]:
        facts = work.get("facts")
        return {
            **self._target,
            **work,
            "run": run,
            "output": output,
            "durationMs": duration_ms,
            "facts": facts["ids"] if facts else None,
        }
