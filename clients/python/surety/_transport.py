import dataclasses
import datetime
import http.client
import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode, urlsplit

from ._errors import FactsChanged, Rejected, SuretyError, Unavailable


class Transport:
    """Speaks to one sidecar. It uses no proxy and follows no redirect, so content goes nowhere else."""

    def __init__(self, url: str, token: str | None, timeout: float) -> None:
        self._url, self._timeout = urlsplit(url), timeout
        if self._url.scheme not in ("http", "https") or not self._url.hostname or self._url.username:
            raise ValueError("the sidecar's URL looks like http://127.0.0.1:4318")
        self._headers = {"Content-Type": "application/json"}
        if token:
            self._headers["Authorization"] = "Bearer " + token.strip()

    def get(self, path: str, query: Mapping[str, object]) -> Any:
        return self._call("GET", f"{path}?{urlencode(_given(query))}", None)

    def post(self, path: str, body: Mapping[str, object]) -> Any:
        return self._call("POST", path, encode(_given(body)))

    def _call(self, method: str, path: str, body: bytes | None) -> Any:
        connect = http.client.HTTPSConnection if self._url.scheme == "https" else http.client.HTTPConnection
        connection = connect(self._url.netloc, timeout=self._timeout)
        try:
            connection.request(method, self._url.path.rstrip("/") + path, body, self._headers)
            response = connection.getresponse()
            reply = json.load(response)
        except (OSError, http.client.HTTPException, json.JSONDecodeError) as error:
            raise Unavailable("no_sidecar", f"no `surety sidecar` answers at {self._url.netloc}: {error}") from error
        finally:
            connection.close()
        if response.status == 200:
            return reply
        code = reply.get("code", "")
        if code == "rejected":
            raise Rejected(reply["detail"], reply.get("predicate"))
        kind = FactsChanged if code == "outdated_facts" else Unavailable if response.status == 503 else SuretyError
        raise kind(code, reply.get("detail", response.reason), reply.get("step"))


def _given(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value is not None}


def encode(value: object) -> bytes:
    return json.dumps(value, default=_plain, allow_nan=False, ensure_ascii=False).encode()


def _plain(value: Any) -> object:
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    if isinstance(value, datetime.date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "model_dump"):  # Pydantic
        return value.model_dump(mode="json")
    raise TypeError(f"a {type(value).__name__} cannot be logged: give something that JSON can hold")
