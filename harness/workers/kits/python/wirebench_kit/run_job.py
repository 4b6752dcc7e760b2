"""Runs one job, and reports what the caller got from each turn."""

import asyncio
import inspect
import json
from collections.abc import Callable
from functools import partial
from typing import Any

from .gateway import jsonable
from .job import Job, Result

Exports = dict[str, Any]
Report = dict[str, Any]


def _as_json(value: object) -> object:
    try:
        return json.loads(json.dumps(value, default=jsonable, allow_nan=False))
    except (TypeError, ValueError):
        return repr(value)


def _report_of(result: Result) -> Report:
    report: Report = {"status": "returned", "output": _as_json(result.output)}
    if result.failure is not None:
        report |= {
            "status": "raised",
            "error": {"type": "failure status", "message": result.failure},
        }
    if result.exhausted:
        report["status"] = "exhausted"
    if result.usage and None not in result.usage:
        report["usage"] = {"promptTokens": result.usage[0], "completionTokens": result.usage[1]}
    return report


def run_job(adapter: Exports, wire: dict[str, Any]) -> list[Report]:
    entry = adapter.get(wire["entry"])
    if not callable(entry):
        raise TypeError(f"The adapter defines no {wire['entry']}().")
    is_exhausted = adapter.get("is_exhausted", lambda _error: False)
    # One loop for all turns, which runs only while an async function does. It is never closed:
    # closing waits for threads that a framework may have left, and the process ends next.
    runner = asyncio.Runner()

    def settle(value: Any) -> Any:
        return runner.run(value) if inspect.iscoroutine(value) else value

    def attempt(turn: Callable[[], Any]) -> Report:
        try:
            result = settle(turn())
        except Exception as error:
            return {
                "status": "exhausted" if is_exhausted(error) else "raised",
                "error": {"type": type(error).__name__, "message": str(error)},
            }
        return _report_of(result)

    job = Job(wire)
    if wire["entry"] != "conversation":
        return [attempt(partial(entry, job))]
    send = settle(entry(job))
    return [attempt(partial(send, message)) for message in [job.task, *wire["followUps"]]]
