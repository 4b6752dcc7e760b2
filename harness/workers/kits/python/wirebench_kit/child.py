"""One job in a forked process, as the child runs it and as the parent watches it."""

import contextlib
import json
import os
import signal
import sys
import traceback
from dataclasses import dataclass
from typing import Any, NoReturn

from . import gateway
from .network_guard import NetworkGuard
from .preload import Preloader
from .run_job import Exports, run_job

LOG_LIMIT = 1024 * 1024

Message = dict[str, Any]


@dataclass(frozen=True)
class Inheritance:
    """What each child gets from the warm parent."""

    adapter: Exports
    guard: NetworkGuard
    preloader: Preloader


def _live(parent: Inheritance, job: Message, channel: int, cancellations: int) -> NoReturn:
    pipe = os.fdopen(channel, "w", buffering=1)

    def say(message: Message) -> None:
        pipe.write(json.dumps(message) + "\n")

    parent.guard.on_blocked = lambda target: say({"type": "blocked", "target": target})
    status = 0
    modules_before = len(sys.modules)
    try:
        turns = run_job(parent.adapter, job, cancellations)
        if gateway.defects:
            say({"type": "defect", "message": gateway.defects[0]})
        else:
            kind = f"{job['entry']} {job['mode']} {job['profile']} {turns[-1]['status']}"
            news = parent.preloader.news(kind, modules_before)
            say({"type": "result", "turns": turns, "news": news})
    except Exception as error:
        traceback.print_exc()
        say({"type": "defect", "message": repr(error)})
    except BaseException as error:
        # `except Exception` misses these, so they would end a user's program too.
        traceback.print_exc()
        status = error.code if isinstance(error, SystemExit) and isinstance(error.code, int) else 1
    finally:
        os._exit(status)


class Child:
    def __init__(self, parent: Inheritance, job: Message, private: list[int]) -> None:
        """Forks. `private` are the parent's descriptors, which the child must not hold."""
        self.channel, channel_end = os.pipe()
        self.output, output_end = os.pipe()
        cancellations, self._canceller = os.pipe()
        self._pid = os.fork()
        if self._pid == 0:
            for descriptor in [*private, self.channel, self.output, self._canceller]:
                os.close(descriptor)
            os.dup2(output_end, 1)
            os.dup2(output_end, 2)
            _live(parent, job, channel_end, cancellations)
        os.close(cancellations)
        os.close(channel_end)
        os.close(output_end)
        os.set_blocking(self.channel, False)
        os.set_blocking(self.output, False)
        self._unread = b""
        self._log = b""
        self._status: int | None = None

    def read(self) -> list[Message]:
        """Takes in what the child has printed, and returns what it has said."""
        self._log += _drain(self.output)[: LOG_LIMIT - len(self._log)]
        *lines, self._unread = (self._unread + _drain(self.channel)).split(b"\n")
        return [json.loads(line) for line in lines]

    def cancel(self) -> None:
        with contextlib.suppress(BrokenPipeError):
            os.write(self._canceller, b"x")

    def death(self) -> str | None:
        """How the child ended, if it has."""
        if self._status is None:
            pid, status = os.waitpid(self._pid, os.WNOHANG)
            if pid == 0:
                return None
            self._status = os.waitstatus_to_exitcode(status)
        code = self._status
        how = signal.Signals(-code).name if code < 0 else f"exit status {code}"
        return f"The process ended with {how}."

    def close(self) -> str:
        """Ends the child, and returns what it printed."""
        if self._status is None:
            os.kill(self._pid, signal.SIGKILL)
            os.waitpid(self._pid, 0)
        self._log += _drain(self.output)[: LOG_LIMIT - len(self._log)]
        os.close(self.channel)
        os.close(self.output)
        os.close(self._canceller)
        return self._log.decode(errors="replace")


def _drain(descriptor: int) -> bytes:
    data = b""
    with contextlib.suppress(BlockingIOError):
        while len(data) < LOG_LIMIT and (chunk := os.read(descriptor, 65536)):
            data += chunk
    return data
