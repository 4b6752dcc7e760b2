"""What the caller got from one turn, as the protocol carries it."""

import json
from typing import Any

from .gateway import jsonable
from .job import Result
from .snapshot import snapshot

Report = dict[str, Any]

MOST_CAUSES = 5
# Private, so that it is not copied as one of the error's own fields.
DELIVERED = "_wirebench_delivered"


def _as_json(value: object) -> object:
    try:
        return json.loads(json.dumps(value, default=jsonable, allow_nan=False))
    except (TypeError, ValueError):
        return repr(value)


def report_of(result: Result) -> Report:
    report: Report = {"status": "returned", "output": _as_json(result.output)}
    if result.returned is not None or result.reachable is not None:
        report["fields"] = snapshot({"result": result.returned, **(result.reachable or {})})
    if result.failure is not None:
        report |= {
            "status": "raised",
            "error": {"type": "failure status", "message": result.failure},
        }
    if result.exhausted:
        report["status"] = "exhausted"
    if result.hint:
        report["hint"] = result.hint
    if result.usage and None not in result.usage:
        report["usage"] = {"promptTokens": result.usage[0], "completionTokens": result.usage[1]}
    return report


def keep_delivered(error: BaseException, errors: list[dict[str, object]]) -> None:
    """Adds to an error's report the errors that the run gave its caller as events before it."""
    vars(error)[DELIVERED] = errors


def describe_error(error: BaseException) -> dict[str, object]:
    causes: list[str] = []
    # A traceback prints each exception's notes under its message.
    beside = {"__notes__": getattr(error, "__notes__", None)}
    link = error
    while len(causes) < MOST_CAUSES and (cause := link.__cause__ or link.__context__):
        causes.append(f"{type(cause).__name__}: {cause}")
        beside["cause." * len(causes) + "__notes__"] = getattr(cause, "__notes__", None)
        link = cause
    beside["delivered"] = getattr(error, DELIVERED, None)
    described: dict[str, object] = {
        "type": type(error).__name__,
        "message": str(error),
        "properties": snapshot(error) | snapshot(beside),
    }
    return described | {"cause": "\n".join(causes)} if causes else described
