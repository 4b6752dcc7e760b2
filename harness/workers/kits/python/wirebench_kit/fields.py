"""A scenario's fields as Python types."""

import importlib
from typing import Any

Fields = dict[str, dict[str, Any]]

SCALARS: dict[str, type] = {"string": str, "integer": int, "number": float, "boolean": bool}


def python_type(name: str, field: dict[str, Any], *, models: bool = True) -> Any:
    """With `models`, an object with known fields is a pydantic model. Otherwise it is a dict."""
    if field["type"] == "array":
        return list.__class_getitem__(SCALARS[field.get("items", "string")])
    if field["type"] != "object":
        return SCALARS[field["type"]]
    if models and "fields" in field:
        return pydantic_model(name.title().replace("_", ""), field["fields"])
    return dict


def pydantic_model(name: str, fields: Fields) -> Any:
    """The class that a quickstart would write by hand. It uses the adapter's own pydantic."""
    pydantic = importlib.import_module("pydantic")
    definitions = {
        key: (
            python_type(key, field),
            pydantic.Field(field.get("default", ...), description=field["description"]),
        )
        for key, field in fields.items()
    }
    return pydantic.create_model(name, **definitions)
