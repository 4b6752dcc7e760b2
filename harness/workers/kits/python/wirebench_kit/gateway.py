"""Questions to the harness."""

import dataclasses
import json
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

# A failure to reach the harness is ours, and must not pass for a tool's.
defects: list[str] = []


def jsonable(value: object) -> object:
    """The `default` of json.dumps: models as their fields, and anything else as its repr."""
    if dump := getattr(value, "model_dump", None):
        return dump(mode="json")
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.asdict(value)
    return repr(value)


def ask(url: str, question: object) -> dict[str, Any]:
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc)
    try:
        body = json.dumps(question, default=jsonable)
        connection.request("POST", address.path, body, {"content-type": "application/json"})
        response = connection.getresponse()
        reply: dict[str, Any] = json.load(response)
        if response.status != 200:
            raise OSError(reply)
        return reply
    except Exception as error:
        defects.append(f"The kit could not ask the gateway: {error!r}")
        raise
    finally:
        connection.close()
