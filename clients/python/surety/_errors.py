from ._types import Decision


class SuretyError(Exception):
    """A call failed. If it was a step that the host refused, the sidecar keeps it under the id in `step`."""

    def __init__(self, code: str, detail: str, step: str | None = None) -> None:
        super().__init__(code, detail, step)
        self.code, self.detail, self.step = code, detail, step

    def __str__(self) -> str:
        return self.detail


class Unavailable(SuretyError):
    """The sidecar or the host gave no answer. Nothing was allowed, and the call may be made again."""


class FactsChanged(SuretyError):
    """The role has not read the facts in force. Read them, check the work against them, and try again."""


class Rejected(SuretyError):
    """A sub-agent's result must not be used."""

    def __init__(self, detail: str, predicate: str | None = None) -> None:
        super().__init__("rejected", detail)
        self.args = (detail, predicate)  # so that it can be pickled
        self.predicate = predicate


class BadWebhook(SuretyError):
    """A webhook is not signed with the secret, or is too old."""


class Stopped(SuretyError):
    """The gate did not allow a step. Its output must not be used."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision["decision"], decision["reason"])
        self.args = (decision,)  # so that it can be pickled
        self.decision, self.predicate, self.reason = decision, decision.get("predicate"), decision["reason"]


class Denied(Stopped):
    """Another draft may pass."""


class Halted(Stopped):
    """The run waits for the arbiter."""
