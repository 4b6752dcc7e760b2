"""What a tool's body returns."""

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Any

from .fields import SCALARS

VALUE_TYPES: dict[str, type | None] = {
    **SCALARS,
    "null": None,
    "array": list,
    "object": dict,
    "date": datetime,
    "decimal": Decimal,
}

_TAGS: dict[str, Callable[[Any], object]] = {
    "$date": datetime.fromisoformat,
    "$decimal": Decimal,
    "$integer": int,
    "$undefined": lambda _: None,
}


@dataclass(frozen=True)
class ImageResult:
    """What a tool gives when its `returns_image` is true."""

    media_type: str
    base64: str

    @property
    def data(self) -> bytes:
        return b64decode(self.base64)

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{self.base64}"


def _revive(value: dict[str, Any]) -> object:
    tag = next((key for key in value if key in _TAGS), None)
    return _TAGS[tag](value[tag]) if tag else value


def result_of(reply: dict[str, Any]) -> Any:
    """For a reply that is ok."""
    if "mediaType" in reply:
        return ImageResult(reply["mediaType"], reply["result"])
    if "native" in reply:
        return json.loads(reply["native"], object_hook=_revive)
    return json.loads(reply["result"]) if reply.get("json") else reply["result"]
