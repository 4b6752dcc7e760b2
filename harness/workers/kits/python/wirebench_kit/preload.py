"""Work that a library does once, on first use. A fork would otherwise redo it for itself."""

import contextlib
import gc
import importlib
import sys
from collections.abc import Iterator
from itertools import islice
from typing import Any

Progress = dict[str, list[str]]


@contextlib.contextmanager
def without_collection() -> Iterator[None]:
    """For imports, which make many objects and little garbage."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()


def _models() -> dict[str, Any]:
    """Every pydantic model that is defined so far, by its full name."""
    pydantic = sys.modules.get("pydantic.main")
    found: dict[str, Any] = {}
    pending = [pydantic.BaseModel] if hasattr(pydantic, "BaseModel") and pydantic else []
    while pending:
        model = pending.pop()
        found[f"{model.__module__}.{model.__qualname__}"] = model
        pending += type.__subclasses__(model)
    return found


def snapshot() -> Progress:
    """The modules that are imported, and the models whose validators are built."""
    built = [name for name, model in _models().items() if vars(model).get("__pydantic_complete__")]
    return {"modules": list(sys.modules), "models": built}


def _modules_after(count: int) -> list[str]:
    """Reads only the new names. To touch an old one makes a fork copy the page that it is on."""
    try:
        return list(islice(reversed(sys.modules), max(0, len(sys.modules) - count)))
    except RuntimeError:
        # Another thread imported a module meanwhile.
        return list(sys.modules)[count:]


class Preloader:
    """Does in the parent what a job did on the way, so that later forks start with it done."""

    def __init__(self) -> None:
        self._tried: set[str] = set()
        self._surveyed: set[str] = set()

    def news(self, kind: str, modules_before: int) -> Progress | None:
        """Called in a child: what it has done that the parent has not yet tried."""
        # Looking costs as much as a job, so only the first of a kind does, or one that imported.
        if kind in self._surveyed and self._tried.issuperset(_modules_after(modules_before)):
            return None
        news = {
            part: [name for name in names if name not in self._tried]
            for part, names in snapshot().items()
        }
        news["kinds"] = [kind]
        self._remember(news)
        return news

    @without_collection()
    def catch_up(self, progress: Progress) -> None:
        for name in progress["modules"]:
            if name not in sys.modules:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
        models = _models() if progress["models"] else {}
        for name in progress["models"]:
            with contextlib.suppress(Exception):
                models[name].model_rebuild(raise_errors=False)
        self._remember(progress)

    def _remember(self, progress: Progress) -> None:
        self._tried.update(progress["modules"], progress["models"])
        self._surveyed.update(progress["kinds"])
