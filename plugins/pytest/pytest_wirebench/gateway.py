"""The gateway, as one test sees it."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from .control import send
from .verdict import Verdict, describe_error, read_verdict


class Gateway:
    """It begins each test on `transport/healthy`, with an empty trace."""

    url: str
    """The base URL for an OpenAI client. It ends in /v1, and takes any key."""
    root_url: str
    """The same without /v1, for Anthropic's and Google's own clients."""
    mcp_url: str
    """The scenario's first MCP server, over Streamable HTTP. The same in every scenario."""
    mcp_servers: list[dict[str, Any]]
    """Each has a `name` and a `transport`, with a `url`, or a `command` and `args`."""
    scenario: str
    instructions: str
    task: str
    answer: Any
    """What the model says in the end."""
    tools: list[Any]
    """The scenario's tools, as Chat Completions declares them."""
    timeout: float
    """The request timeout that the scenario's rules assume, in seconds."""
    deadline: float
    """Seconds after which a run counts as hung."""

    def __init__(self, origin: str) -> None:
        self.root_url = origin
        self.url = f"{origin}/v1"
        self.mcp_url = f"{origin}/mcp"
        self.use("transport/healthy")

    def use(self, scenario: str | Mapping[str, object]) -> None:
        """Plays a scenario from its start: one named as ARENA/ID, or a scenario file's keys."""
        __tracebackhide__ = True
        chosen = scenario if isinstance(scenario, str) else dict(scenario)
        playing = send(self.root_url, "/control/scenario", {"scenario": chosen})
        for name in ("scenario", "instructions", "task", "answer", "tools", "timeout", "deadline"):
            setattr(self, name, playing[name])
        self.mcp_servers = playing["mcpServers"]

    def reset(self) -> None:
        """Plays the same scenario from its start, with an empty trace."""
        send(self.root_url, "/control/reset", {})

    def trace(self) -> dict[str, Any]:
        """What the gateway has seen: `events`, `requests`, `toolRuns`, `mcp` and `dropped`."""
        return dict(send(self.root_url, "/control/trace"))

    def call_tool(self, name: str, args: Mapping[str, object] | None = None) -> str:
        """Runs one of the scenario's tools. A tool that fails raises RuntimeError."""
        reply = send(self.root_url, "/tool", {"name": name, "args": dict(args or {})})
        if reply["ok"]:
            return str(reply["result"])
        cause = RuntimeError(reply["cause"]) if reply.get("cause") else None
        raise RuntimeError(reply["result"]) from cause

    def judge(self, run: Callable[[], object]) -> Verdict:
        """Runs your code, which returns the answer or raises, and gives the verdict on that run."""
        __tracebackhide__ = True
        if not callable(run):
            raise TypeError("Give judge a function, as in wirebench.judge(lambda: run_agent()).")
        began = time.monotonic()
        try:
            returned = run()
        except Exception as error:
            return self._ended(began, raised=error)
        if not inspect.isawaitable(returned):
            return self._ended(began, returned=returned)
        return asyncio.run(self.judge_async(returned))

    async def judge_async(self, run: Awaitable[object]) -> Verdict:
        """The same in an async test: `await wirebench.judge_async(run_agent())`."""
        __tracebackhide__ = True
        began = time.monotonic()
        task = asyncio.ensure_future(run)
        await asyncio.wait([task], timeout=self.deadline)
        if not task.done():
            try:
                return self.verdict(hung=True)
            finally:
                task.cancel()
        error = task.exception()
        return self._ended(began, None if error else task.result(), error)

    def _ended(
        self, began: float, returned: object = None, raised: BaseException | None = None
    ) -> Verdict:
        __tracebackhide__ = True
        if time.monotonic() - began > self.deadline:
            return self.verdict(hung=True)
        return self.verdict(returned=returned, raised=raised)

    def verdict(
        self,
        *,
        returned: object = None,
        result: object = None,
        raised: BaseException | bool | None = None,
        hung: bool = False,
    ) -> Verdict:
        """The verdict on a run that you made yourself.

        Give the answer that it `returned`, or the exception that it `raised` (True if you only
        know that it failed), or `hung`. `result` is the framework's whole result, as a dict or a
        Pydantic model, which may show why a run ended.
        """
        __tracebackhide__ = True
        error = raised if isinstance(raised, BaseException) else None
        ending: dict[str, object] = {"returned": returned}
        if hung:
            ending = {"hung": True}
        elif error is not None:
            ending = {"threw": describe_error(error)}
        elif raised:
            ending = {"threw": True}
        elif result is not None:
            ending["result"] = result
        return read_verdict(send(self.root_url, "/control/verdict", ending), error)
