"""A scenario's tool as the typed function that a quickstart would write."""

import asyncio
import linecache
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_type_hints

from .fields import Fields, Types, constrained
from .gateway import ask
from .keywords import in_source, restore_names
from .tool_result import VALUE_TYPES, ImageResult, result_of


class ToolError(Exception):
    """What a tool's body raises when the harness's tool fails."""


def _on_event_loop() -> bool:
    """Whether this thread runs an event loop, which a blocking call here would freeze."""
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Fields
    gated: bool
    """A person must approve each call before it runs."""
    returns_object: bool
    asynchronous: bool
    """The scenario asks for an async function."""
    url: str
    returns_value: str | None = None
    """The kind of native value that it gives, if it gives one."""
    returns_image: bool = False
    """It gives an `ImageResult`, for the adapter to put in the framework's own type."""

    def call(self, args: object) -> Any:
        """The tool's whole body: hand it the arguments exactly as the framework gave them."""
        reply = ask(self.url, {"name": self.name, "args": args, "blocksLoop": _on_event_loop()})
        if not reply["ok"]:
            cause = RuntimeError(reply["cause"]) if "cause" in reply else None
            raise ToolError(reply["result"]) from cause
        return result_of(reply)

    def function(
        self,
        *,
        annotated: bool = False,
        asynchronous: bool = False,
        models: bool = True,
        image: Callable[[ImageResult], object] | None = None,
    ) -> Callable[..., Any]:
        """A real function with a signature, a docstring and source, as frameworks inspect them.

        Parameters are described in a Google-style docstring, or with `annotated` in
        `Annotated[..., Field(description=...)]`. Without `models`, objects are plain dicts.
        If the tool gives an image, the function returns what `image` makes of it, and has the
        same return annotation.
        """
        scope: dict[str, Any] = {"__name__": "tools", "_call": self.call, "_asyncio": asyncio}
        scope["_result"] = VALUE_TYPES[self.returns_value] if self.returns_value else ImageResult
        if self.returns_image and image:
            scope["_call"] = lambda args: image(self.call(args))
            scope["_result"] = get_type_hints(image).get("return", Any)
        types = Types(models=models)
        for name, field in self.parameters.items():
            hint = types.of(name, field)
            if annotated:
                hint = constrained(hint, description=field["description"])
            scope[f"_{name}_type"] = hint

        source = self._source(annotated, asynchronous or self.asynchronous)
        filename = f"<tool {self.name}>"
        linecache.cache[filename] = (len(source), None, source.splitlines(True), filename)
        exec(compile(source, filename, "exec"), scope)
        function: Callable[..., Any] = scope[in_source(self.name)]
        restore_names(function, self.name, self.parameters)
        return function

    def _source(self, annotated: bool, asynchronous: bool) -> str:
        fields = sorted(self.parameters.items(), key=lambda item: "default" in item[1])
        signature = ", ".join(
            f"{in_source(name)}: _{name}_type"
            + (f" = {field['default']!r}" if "default" in field else "")
            for name, field in fields
        )
        doc = self.description
        if fields and not annotated:
            doc += "\n\nArgs:" + "".join(f"\n    {name}: {f['description']}" for name, f in fields)
        args = "{" + ", ".join(f"{name!r}: {in_source(name)}" for name, _ in fields) + "}"
        keyword = "async def" if asynchronous else "def"
        body = f"await _asyncio.to_thread(_call, {args})" if asynchronous else f"_call({args})"
        returns = "dict" if self.returns_object else "str"
        if self.returns_value or self.returns_image:
            returns = "_result"
        head = f"{keyword} {in_source(self.name)}({signature}) -> {returns}"
        return f"{head}:\n    {doc!r}\n    return {body}\n"
