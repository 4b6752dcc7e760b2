"""Refuses, before any look-up, every connection but one to the gateway."""

import socket
import sys
from collections.abc import Callable
from typing import Any


class NetworkGuard:
    def __init__(self, gateway: str, on_blocked: Callable[[str], None]) -> None:
        self._gateway = gateway
        self._host = gateway.rpartition(":")[0]
        self.on_blocked = on_blocked

    def install(self) -> None:
        sys.addaudithook(self._audit)
        # These look a name up before they raise their audit event, so they are checked sooner.
        for name in ("connect", "connect_ex", "sendto"):
            setattr(socket.socket, name, self._checked(getattr(socket.socket, name)))

    def _checked(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def checked(sock: socket.socket, *args: Any) -> Any:
            self._check(args[-1])
            return method(sock, *args)

        return checked

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if not event.startswith("socket."):
            return
        if event in ("socket.connect", "socket.sendto", "socket.sendmsg") and args[1]:
            self._check(args[1])
        elif event == "socket.getaddrinfo" and args[0] is not None:
            self._check(args[:2])
        elif event.startswith("socket.gethostby") and args[0] != self._host:
            self._check(args[0])

    def _check(self, address: object) -> None:
        parts = address[:2] if isinstance(address, tuple) else (address,)
        target = ":".join(part.decode() if isinstance(part, bytes) else str(part) for part in parts)
        if target != self._gateway:
            self.on_blocked(target)
            raise ConnectionRefusedError(f"Wirebench refused a connection to {target}.")
