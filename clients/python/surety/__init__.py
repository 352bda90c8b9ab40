"""Check and log an agent's steps through a Surety sidecar."""

from ._client import Surety
from ._errors import BadWebhook, Denied, FactsChanged, Halted, Rejected, Stopped, SuretyError, Unavailable
from ._step import Run, Step
from ._types import (
    Accepted,
    Assignment,
    Breaker,
    Brief,
    Briefing,
    Decision,
    Entry,
    Event,
    Facts,
    Proposal,
    Stage,
    Status,
    TrustRecord,
)
from ._webhook import verify_webhook

__all__ = [
    "Accepted",
    "Assignment",
    "BadWebhook",
    "Breaker",
    "Brief",
    "Briefing",
    "Decision",
    "Denied",
    "Entry",
    "Event",
    "Facts",
    "FactsChanged",
    "Halted",
    "Proposal",
    "Rejected",
    "Run",
    "Stage",
    "Status",
    "Step",
    "Stopped",
    "Surety",
    "SuretyError",
    "TrustRecord",
    "Unavailable",
    "verify_webhook",
]
