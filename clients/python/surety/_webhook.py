import base64
import hmac
import json
import re
import time
from collections.abc import Mapping
from typing import cast

from ._errors import BadWebhook
from ._types import Event


def verify_webhook(secret: str, headers: Mapping[str, str], body: bytes, *, tolerance: float = 300) -> Event:
    """Returns a webhook's event, or raises BadWebhook. Give the body exactly as it came.

    An event may come twice, with the same id. The tolerance is in seconds.
    """
    key = base64.b64decode(secret.strip().removeprefix("whsec_"), validate=True)
    if not key:
        raise ValueError("the webhook's secret is empty")
    given = {name.lower(): value for name, value in headers.items()}
    sent = given.get("webhook-timestamp", "")
    if not re.fullmatch(r"[0-9]{1,12}", sent) or abs(time.time() - int(sent)) > tolerance:
        raise BadWebhook("webhook", "the webhook's timestamp is missing, or far from this machine's clock")
    signed = f"{given.get('webhook-id', '')}.{sent}.".encode(errors="replace") + body
    want = b"v1," + base64.b64encode(hmac.digest(key, signed, "sha256"))
    signatures = given.get("webhook-signature", "").encode(errors="replace").split()
    if not any(hmac.compare_digest(want, signature) for signature in signatures):
        raise BadWebhook("webhook", "the webhook is not signed with this secret")
    return cast(Event, json.loads(body))
