"""The client of the gateway's control API."""

import json
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit


class GatewayError(Exception):
    """The gateway could not start, or turned a request down."""


class NoVerdictError(GatewayError):
    """The run says nothing about the agent, so it is neither a pass nor a fail."""


def _jsonable(value: object) -> object:
    dump = getattr(value, "model_dump", None)
    return dump(mode="json") if callable(dump) else repr(value)


def send(origin: str, path: str, body: object = None) -> Any:
    """GET, or POST if there is a body. Unlike urllib, http.client never goes through a proxy."""
    __tracebackhide__ = True
    connection = HTTPConnection(urlsplit(origin).netloc)
    try:
        if body is None:
            connection.request("GET", path)
        else:
            sent = json.dumps(body, default=_jsonable, skipkeys=True).encode()
            connection.request("POST", path, sent, {"content-type": "application/json"})
        response = connection.getresponse()
        reply = json.load(response)
    except (OSError, HTTPException) as error:
        raise GatewayError(f"The gateway at {origin} did not answer: {error}") from None
    finally:
        connection.close()
    if response.status == 200:
        return reply
    kind = NoVerdictError if response.status == 409 else GatewayError
    raise kind(reply["error"]["message"])
