"""Runs one job, and reports what the caller got from each turn."""

import asyncio
import inspect
import os
import threading
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from .gateway import ask
from .job import Job
from .report import Report, describe_error, report_of

Exports = dict[str, Any]


class Caller:
    """Calls an adapter's functions, sync or async, as a user's program would."""

    def __init__(self, job: Job, is_exhausted: Callable[[BaseException], bool]) -> None:
        self._job = job
        self._is_exhausted = is_exhausted
        # One loop for all turns, which runs only while an async function does. It is never closed:
        # closing waits for threads that a framework may have left, and the process ends next.
        self._runner = asyncio.Runner()
        self._task: asyncio.Task[Any] | None = None
        self._cancelled = False

    def settle(self, value: Any) -> Any:
        return self._runner.run(self._as_task(value)) if inspect.iscoroutine(value) else value

    async def _as_task(self, coroutine: Coroutine[Any, Any, Any]) -> Any:
        self._task = asyncio.current_task()
        return await coroutine

    def cancel_on(self, descriptor: int) -> None:
        """Cancels the present turn when a byte arrives. It blocks, so it needs its own thread."""
        if not os.read(descriptor, 1):
            return
        self._cancelled = True
        action = self._job.canceller or (self._task.cancel if self._task else None)
        if action and self._task and not self._task.done():
            self._task.get_loop().call_soon_threadsafe(action)
        elif action:
            action()

    def attempt(self, turn: Callable[[], Any]) -> Report:
        try:
            result = self.settle(turn())
        except (Exception, asyncio.CancelledError) as error:
            # Unless the caller asked for it, a CancelledError slips past `except Exception`.
            if isinstance(error, asyncio.CancelledError) and not self._cancelled:
                raise
            status = "exhausted" if self._is_exhausted(error) else "raised"
            return {"status": status, "error": describe_error(error)}
        return report_of(result)


def run_job(adapter: Exports, wire: dict[str, Any], cancellations: int) -> list[Report]:
    entry = adapter.get(wire["entry"])
    if not callable(entry):
        raise TypeError(f"The adapter defines no {wire['entry']}().")
    job = Job(wire)
    caller = Caller(job, adapter.get("is_exhausted", lambda _error: False))
    threading.Thread(target=caller.cancel_on, args=[cancellations], daemon=True).start()

    converses = wire["entry"].endswith("conversation")
    send = caller.settle(entry(job)) if converses else lambda _message: entry(job)
    reports = []
    for message in wire["turns"]:
        reports.append(caller.attempt(partial(send, message)))
        if converses or wire["watchMs"]:
            ask(f"{wire['trialUrl']}/return", {})
    if wire["watchMs"]:
        caller.settle(asyncio.sleep(wire["watchMs"] / 1000))
    return reports
