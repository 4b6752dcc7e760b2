"""The `wirebench` fixture. Each pytest process shares one gateway among its tests."""

from contextlib import ExitStack

import pytest

from .control import GatewayError, send
from .gateway import Gateway
from .process import own_command, running

ORIGIN = pytest.StashKey[str]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("wirebench_command", "The command that runs Wirebench", type="args")
    parser.addini("wirebench_scenarios", "A folder of your own scenario files")
    parser.addini(
        "wirebench_whole_run",
        "Point the providers' variables at the gateway before any test module is imported",
        type="bool",
        default=False,
    )


def _origin(config: pytest.Config) -> str:
    """Starts the gateway when it is first needed."""
    if ORIGIN not in config.stash:
        scenarios = config.getini("wirebench_scenarios")
        flags = [f"--scenarios={scenarios}"] if scenarios else []
        command = config.getini("wirebench_command") or own_command()
        folder = config.inipath.parent if config.inipath else config.rootpath
        stack = ExitStack()
        config.add_cleanup(stack.close)
        config.stash[ORIGIN] = stack.enter_context(running(command, flags, folder))
    return config.stash[ORIGIN]


def _point_clients_at(origin: str, patch: pytest.MonkeyPatch) -> None:
    for name, value in send(origin, "/control/environment").items():
        if value is None:
            patch.delenv(name, raising=False)
        else:
            patch.setenv(name, value)


def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    if not early_config.getini("wirebench_whole_run"):
        return
    patch = pytest.MonkeyPatch()
    early_config.add_cleanup(patch.undo)
    try:
        _point_clients_at(_origin(early_config), patch)
    except GatewayError as error:
        raise pytest.UsageError(str(error)) from None


@pytest.fixture(scope="session")
def wirebench_origin(pytestconfig: pytest.Config) -> str:
    """The gateway's address without /v1, for a fixture that outlives a test, such as a server."""
    try:
        return _origin(pytestconfig)
    except GatewayError as error:
        message = str(error)
    pytest.fail(message, pytrace=False)


@pytest.fixture
def wirebench(wirebench_origin: str, monkeypatch: pytest.MonkeyPatch) -> Gateway:
    """The gateway on a healthy scenario, with each provider's variables pointing at it."""
    _point_clients_at(wirebench_origin, monkeypatch)
    return Gateway(wirebench_origin)
