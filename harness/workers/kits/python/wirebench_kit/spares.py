"""Children that have finished a job, and are kept for another."""

import time
from collections.abc import Iterator

from .child import Child
from .child_main import Message

# A job costs three times as much in a new fork, and jobs that wait end in bursts. But each child
# holds its own copy of much of the framework, so these two bound the memory.
MOST_SPARES = 8
KEEP_SECONDS = 2


class Spares:
    def __init__(self) -> None:
        self._kept_until: dict[Child, float] = {}
        self._idle: set[Child] = set()

    def __iter__(self) -> Iterator[Child]:
        return iter(list(self._kept_until))

    def add(self, child: Child) -> None:
        """Keeps a child that is still cleaning up. It gets no job until it says that it is idle."""
        self._kept_until[child] = time.monotonic() + KEEP_SECONDS
        if len(self._kept_until) > MOST_SPARES:
            self._drop(next(iter(self._kept_until)))

    def hear(self, child: Child, messages: list[Message]) -> None:
        if any(message["type"] == "idle" for message in messages):
            self._idle.add(child)

    def watch(self, child: Child) -> None:
        if child.death() or time.monotonic() > self._kept_until[child]:
            self._drop(child)
        else:
            self.hear(child, child.read())

    def start(self, job: Message) -> Child | None:
        """Starts the job in the child that finished last, if there is one that may run it."""
        # Resuming shows what survives a process, so it gets one that has run nothing.
        if job["resuming"]:
            return None
        for child in reversed(list(self)):
            # A hardened profile may change a setting for the whole process.
            if child in self._idle and child.profile == job["profile"]:
                self._forget(child)
                if child.start(job):
                    return child
                child.kill()
        # The new fork takes the room of a child that could not serve.
        if other := next((child for child in self if child.profile != job["profile"]), None):
            self._drop(other)
        return None

    def _drop(self, child: Child) -> None:
        self._forget(child)
        child.kill()

    def _forget(self, child: Child) -> None:
        del self._kept_until[child]
        self._idle.discard(child)
