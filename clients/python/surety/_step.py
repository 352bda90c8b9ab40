from __future__ import annotations

import asyncio
import functools
import inspect
import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, ParamSpec, Self, TypeVar, cast

from ._errors import Denied, Halted
from ._transport import encode
from ._types import Facts, Stage, Status, Work

if TYPE_CHECKING:
    from ._client import Surety

P = ParamSpec("P")
T = TypeVar("T")

ALL_STAGES: Sequence[Stage] = ("preflight", "midflight", "posthoc")


class Step:
    """A step in progress. Set `output` inside the block, and use it only after the block has ended.

    A block that raises is not logged.
    """

    def __init__(self, surety: Surety, run: str, label: str | None, checks: Sequence[Stage], work: Work) -> None:
        if not set(checks) <= set(ALL_STAGES):
            raise ValueError(f"checks is a list of some of {', '.join(ALL_STAGES)}")
        self.output: Any = None
        self.meta: dict[str, object] = dict(work.get("meta") or {})
        self.status: Status | None = None
        self._surety, self._run, self._label, self._checks = surety, run, label, checks
        # A copy, since the work may change what it was given, as a chat does its list of messages.
        self._work: Work = {**work, "input": json.loads(encode(work.get("input")))}

    @property
    def id(self) -> str:
        """What a later step consumes."""
        if self.status is None:
            raise RuntimeError("a step has an id once its block has ended and it has passed the gate")
        return self.status["id"]

    def __enter__(self) -> Self:
        self._pass("preflight", 0)
        self._began = time.monotonic()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None:
            self._finish(time.monotonic())

    async def __aenter__(self) -> Self:
        await asyncio.to_thread(self._pass, "preflight", 0)
        self._began = time.monotonic()
        return self

    async def __aexit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if failure is None:
            await asyncio.to_thread(self._finish, time.monotonic())

    def _finish(self, ended: float) -> None:
        took = (ended - self._began) * 1000
        self._pass("midflight", took)
        self._pass("posthoc", took)
        self.status = self._surety.log(self._run, output=self.output, label=self._label, duration_ms=took, **self._given())

    def _given(self) -> Work:
        return {**self._work, "meta": self.meta or None}

    def _pass(self, stage: Stage, took: float) -> None:
        if stage in self._checks:
            decision = self._surety.check(self._run, stage, output=self.output, duration_ms=took, **self._given())
            if decision["decision"] != "allow":
                raise (Halted if decision["decision"] == "halt" else Denied)(decision)


_current: ContextVar[Run] = ContextVar("surety run")


class Run:
    """The run of the decorated functions that are called inside `with`. Leaving it does not close the run."""

    def __init__(self, name: str, consumes: Sequence[str], uses: Sequence[object], facts: Facts | None) -> None:
        self.name, self.consumes, self.uses, self.facts = name, consumes, uses, facts
        self.ids: list[str] = []  # of the steps that were logged inside, in order

    def __enter__(self) -> Self:
        self._outer = _current.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _current.reset(self._outer)


def decorate(
    surety: Surety, function: Callable[P, T], meta: Mapping[str, object] | None, checks: Sequence[Stage]
) -> Callable[P, T]:
    signature = inspect.signature(function)

    def begin(*args: P.args, **kwargs: P.kwargs) -> tuple[Run, Step]:
        run = _current.get(None)
        if run is None:
            raise RuntimeError(f"call {function.__name__} inside `with surety.run(NAME):`")
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        given = {name: value for name, value in bound.arguments.items() if name not in ("self", "cls")}
        only = next(iter(given.values()), None) if len(given) <= 1 else given
        work: Work = {"input": only, "meta": meta, "consumes": run.consumes, "uses": run.uses, "facts": run.facts}
        return run, surety.step(run.name, checks=checks, **work)

    @functools.wraps(function)
    def plain(*args: P.args, **kwargs: P.kwargs) -> Any:
        run, step = begin(*args, **kwargs)
        with step:
            step.output = function(*args, **kwargs)
        run.ids.append(step.id)
        return step.output

    @functools.wraps(function)
    async def awaited(*args: P.args, **kwargs: P.kwargs) -> Any:
        run, step = begin(*args, **kwargs)
        async with step:
            step.output = await cast(Any, function(*args, **kwargs))
        run.ids.append(step.id)
        return step.output

    return cast(Callable[P, T], awaited if inspect.iscoroutinefunction(function) else plain)
