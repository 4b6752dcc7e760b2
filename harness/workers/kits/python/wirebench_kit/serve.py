"""Speaks the protocol. The framework is imported once, and each job runs in a fork."""

import contextlib
import gc
import json
import os
import select
import signal
from typing import NoReturn

from .child import Child, Inheritance, Message
from .handshake import load_adapter
from .network_guard import NetworkGuard
from .preload import Preloader

POLL_SECONDS = 0.2


class Server:
    def __init__(self) -> None:
        # The protocol keeps the real pipes. Whatever a framework prints goes to standard error.
        self._input = os.dup(0)
        self._output = os.fdopen(os.dup(1), "w", buffering=1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._unread = b""
        self._children: dict[int, Child] = {}
        self._inheritance: Inheritance

    def run(self) -> None:
        """Serves until the harness closes standard input."""
        while True:
            timeout = POLL_SECONDS if self._children else None
            readable, _, _ = select.select([self._input, *self._pipes()], [], [], timeout)
            for job_id, child in list(self._children.items()):
                self._watch(job_id, child)
            if self._input in readable:
                if not (chunk := os.read(self._input, 65536)):
                    return
                *lines, self._unread = (self._unread + chunk).split(b"\n")
                for line in lines:
                    self._obey(json.loads(line))

    def _pipes(self) -> list[int]:
        return [pipe for child in self._children.values() for pipe in (child.channel, child.output)]

    def _send(self, message: Message) -> None:
        self._output.write(json.dumps(message) + "\n")

    def _obey(self, message: Message) -> None:
        if message["type"] == "start":
            blocked: set[str] = set()
            guard = NetworkGuard(message["gateway"], blocked.add)
            guard.install()
            adapter, ready = load_adapter(message["packages"])
            self._inheritance = Inheritance(adapter, guard, Preloader())
            self._send(ready | {"blocked": sorted(blocked)})
        elif message["type"] == "run":
            # Frozen objects are not visited by a child's collector, so their pages stay shared.
            gc.freeze()
            private = [self._input, self._output.fileno(), *self._pipes()]
            child = Child(self._inheritance, message["job"], private)
            self._children[message["id"]] = child
        elif message["id"] not in self._children:
            return
        elif message["type"] == "cancel":
            self._children[message["id"]].cancel()
        else:
            self._finish(message["id"], {"type": "killed"})

    def _watch(self, job_id: int, child: Child) -> None:
        death = child.death()
        for message in child.read():
            if message["type"] == "blocked":
                self._send(message | {"id": job_id})
                continue
            news = message.pop("news", None)
            self._finish(job_id, message)
            if news:
                self._inheritance.preloader.catch_up(news)
            return
        if death:
            self._finish(job_id, {"type": "crashed", "message": death})

    def _finish(self, job_id: int, message: Message) -> None:
        self._send(message | {"id": job_id, "log": self._children.pop(job_id).close()})


def serve() -> NoReturn:
    with contextlib.suppress(BrokenPipeError):
        Server().run()
    # The harness is gone. It starts a worker as the leader of a group, which holds every child.
    if os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)
