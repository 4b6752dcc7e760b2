"""A scenario's fields as Python types."""

import importlib
import operator
from functools import reduce
from typing import Annotated, Any, Literal

Shape = dict[str, Any]
Fields = dict[str, Shape]

SCALARS: dict[str, type] = {"string": str, "integer": int, "number": float, "boolean": bool}


def constrained(hint: Any, **constraints: Any) -> Any:
    """It uses the adapter's own pydantic."""
    return Annotated[hint, importlib.import_module("pydantic").Field(**constraints)]


class Types:
    """The types of one tool or output, in which objects with the same title are one class."""

    def __init__(self, *, models: bool = True) -> None:
        """With `models`, an object with known fields is a pydantic model, and else a dict."""
        self._models = models
        self._titled: dict[str, Any] = {}

    def of(self, name: str, shape: Shape) -> Any:
        hint = self._without_null(name, shape)
        is_nullable = shape.get("nullable") or shape.get("default", ...) is None
        return hint | None if is_nullable else hint

    def model(self, name: str, fields: Fields, *, closed: bool = False) -> Any:
        """The class that a quickstart would write by hand. It uses the adapter's own pydantic."""
        pydantic = importlib.import_module("pydantic")
        definitions = {
            key: (
                self.of(key, field),
                pydantic.Field(field.get("default", ...), description=field["description"]),
            )
            for key, field in fields.items()
        }
        config = pydantic.ConfigDict(extra="forbid") if closed else None
        return pydantic.create_model(name, __config__=config, **definitions)

    def _without_null(self, name: str, shape: Shape) -> Any:
        if "anyOf" in shape:
            members = enumerate(shape["anyOf"], start=1)
            return reduce(operator.or_, (self._part(f"{name}{n}", each) for n, each in members))
        if "const" in shape or "enum" in shape:
            return Literal.__getitem__(tuple(shape.get("enum") or [shape["const"]]))
        if shape["type"] == "array":
            items = shape.get("items", "string")
            item = SCALARS[items] if isinstance(items, str) else self._part(name, items)
            return list.__class_getitem__(item)
        if shape["type"] == "object":
            return self._object(name, shape) if self._models and "fields" in shape else dict
        scalar = SCALARS[shape["type"]]
        return constrained(scalar, gt=shape["above"]) if "above" in shape else scalar

    def _part(self, name: str, shape: Shape) -> Any:
        """An item or a member of a union, whose description has no place but its type."""
        hint = self.of(name, shape)
        is_described = self._models and "description" in shape
        return constrained(hint, description=shape["description"]) if is_described else hint

    def _object(self, name: str, shape: Shape) -> Any:
        closed = shape.get("closed", False)
        title = shape.get("title")
        if title is None:
            return self.model(name.title().replace("_", ""), shape["fields"], closed=closed)
        if title not in self._titled:
            self._titled[title] = self.model(title, shape["fields"], closed=closed)
        return self._titled[title]
