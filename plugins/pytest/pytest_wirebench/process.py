"""Starts `wirebench gateway`, and ends it with the test run."""

import json
import shlex
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from .control import GatewayError

STOP_SECONDS = 5
CURE = "Set wirebench_command in your pytest settings, as in: npx --no-install wirebench"


def own_command() -> list[str]:
    """The Wirebench that this plugin was installed from. Installers record that path (PEP 610)."""
    record = json.loads(distribution("pytest-wirebench").read_text("direct_url.json") or "{}")
    source = Path(url2pathname(urlsplit(record.get("url", "")).path))
    script = source.parent.parent / "bin" / "wirebench.js"
    if not (script.is_absolute() and script.is_file()):
        raise GatewayError(f"Wirebench is not where its pytest plugin was installed from. {CURE}")
    return ["node", str(script)]


@contextmanager
def running(command: Sequence[str], flags: Sequence[str], folder: Path) -> Iterator[str]:
    """Gives the gateway's origin. If pytest is killed, the pipe closes and the gateway exits."""
    with tempfile.TemporaryFile() as log:
        try:
            process = subprocess.Popen(
                [*command, "gateway", "--exit-with-stdin", *flags],
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        except OSError as error:
            raise GatewayError(
                f"Could not run {shlex.join(command)}: {error.strerror}. "
                "Check wirebench_command, and that Node is on PATH."
            ) from None
        with process:
            assert process.stdin and process.stdout
            try:
                url = process.stdout.readline().decode(errors="replace").strip()
                if not url.startswith("http://"):
                    log.seek(0)
                    printed = log.read().decode(errors="replace").strip() or url
                    raise GatewayError(f"The gateway did not start. {printed}")
                yield url.removesuffix("/v1")
            finally:
                # The pipe reaches a gateway behind npx. The signal reaches one whose pipe is still
                # held by a process that a test forked.
                process.stdin.close()
                process.terminate()
                try:
                    process.wait(STOP_SECONDS)
                except subprocess.TimeoutExpired:
                    process.kill()
