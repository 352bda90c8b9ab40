"""The fields of the sidecar's replies that most callers need. Its /openapi.json has them all."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

Stage = Literal["preflight", "midflight", "posthoc"]


class Facts(TypedDict):
    values: dict[str, Any]
    ids: dict[str, str]
    stale: bool  # the host is away, and these were the last to be read


class Work(TypedDict, total=False):
    """What a step was given."""

    input: object
    meta: Mapping[str, object] | None
    consumes: Sequence[str]  # the ids of the steps whose output it uses
    uses: Sequence[object]  # the `use` of each accepted result that it rests on
    facts: Facts | None  # that it is done under; by default those that the role last read


class Status(TypedDict):
    id: str  # what another agent consumes, even while the step is spooled
    state: Literal["logged", "spooled", "refused"]
    entry: NotRequired[str]
    reason: NotRequired[str]


class Decision(TypedDict):
    decision: Literal["allow", "deny", "halt"]
    predicate: NotRequired[str]
    reason: str
    stage: Stage
    entry: NotRequired[str]


class Entry(TypedDict):
    entry: str
    step: NotRequired[str]
    index: int
    kind: str
    role: str
    run: NotRequired[str]
    consumes: NotRequired[list[str]]
    input: NotRequired[Any]
    output: NotRequired[Any]
    meta: NotRequired[Any]
    value: NotRequired[Any]


class Proposal(TypedDict):
    id: str
    state: str
    version: int
    diff: NotRequired[list[str]]
    awaits: NotRequired[list[str]]


class Brief(TypedDict):
    pact: str
    name: str
    version: int
    role: str
    duties: list[dict[str, Any]]
    limits: dict[str, Any]
    expiry: dict[str, Any]
    runs: list[dict[str, Any]]
    proposals: list[Proposal]
    text: str


class Briefing(TypedDict):
    briefs: list[Brief]
    missing: list[dict[str, str]]  # the pacts whose host gave no brief
    text: str  # all of it in short, for a model's prompt


class TrustRecord(TypedDict):
    id: str
    composite_score: int | None
    tier: str
    dimensions: dict[str, int | None]
    last_evaluated: str | None
    stale: bool


class Assignment(TypedDict):
    """Leave to hand over one piece of work. Give it back as it is."""

    id: str
    pact: str
    agent: str
    mode: Literal["full", "supervised", "constrained"]
    warnings: list[str]


class Accepted(TypedDict):
    input: NotRequired[Any]
    output: NotRequired[Any]  # as it was logged
    checked: bool  # it was judged, and not taken on the agent's word
    unjudged: NotRequired[list[str]]
    use: object  # what a step that rests on it gives in `uses`


class Breaker(TypedDict):
    state: Literal["closed", "open", "due", "testing"]
    failures: int
    until: NotRequired[str]


class Event(TypedDict):
    id: str
    type: str
    timestamp: str
    data: dict[str, Any]
