"""What an adapter is given, and what it gives back."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from .fields import Types
from .gateway import ask
from .mcp_server import McpServer
from .settings import Settings
from .tool import Tool

Agent = TypeVar("Agent")

OPEN_AFTER_CANCEL_SECONDS = 2


class Usage(NamedTuple):
    prompt_tokens: int | None
    completion_tokens: int | None


@dataclass(frozen=True)
class Result:
    """What the caller got from a run that returned. The judge decides what it means."""

    output: object
    usage: Usage | None = None
    """The framework's own total for the run."""
    exhausted: bool = False
    """Deprecated: give `returned`. The framework said that the call budget ran out."""
    failure: str | None = None
    """Deprecated: give `returned`. The framework said this, without raising, of a failed run."""
    hint: str | None = None
    """Deprecated: give `reachable`. A sign of trouble that a caller finds only by looking."""
    returned: object = None
    """The whole object that the quickstart reads its answer from. None if it reads only text."""
    reachable: Mapping[str, object] | None = None
    """What else the caller could look at, by name, such as the stream or the agent's memory."""


Send = Callable[[str], Result | Awaitable[Result]]
"""Sends one user message in a conversation that the framework remembers."""


class PendingCall(NamedTuple):
    name: str
    args: object


class Ruling(NamedTuple):
    allow: bool
    reason: str


@dataclass(frozen=True)
class Role:
    name: str
    description: str
    instructions: str
    delegates: list[str]
    tools: list[Tool]


class Job:
    def __init__(self, wire: dict[str, Any]) -> None:
        self._url: str = wire["trialUrl"]
        self._output: dict[str, Any] = wire["output"]
        self.api: str = wire["api"]
        """The provider's API to call, such as "chat", "responses", "anthropic" or "gemini"."""
        self.stream: bool = wire["stream"]
        self.mode: str = wire["mode"]
        """The short name of `api` and `stream` together, such as "plain"."""
        self.profile: Literal["default", "hardened"] = wire["profile"]
        self.root_url = self._url
        """Takes the place of the provider's origin, such as https://api.anthropic.com."""
        self.base_url: str = f"{self._url}/v1"
        self.api_key: str = wire["apiKey"]
        self.model: str = wire["model"]
        self.settings = Settings.read(wire["settings"])
        self.temperature: float | None = wire["temperature"]
        """None means: send none. Only a live run asks that."""
        self.max_calls: int | None = wire["maxCalls"]
        """None means: leave the framework's own limit."""
        self.timeout: float = wire["timeoutMs"] / 1000
        self.instructions: str = wire["instructions"]
        self.task: str = wire["task"]
        self.tools = [
            Tool(
                name=tool["name"],
                description=tool["description"],
                parameters=tool["parameters"],
                gated=tool["gated"],
                returns_object=tool["returnsObject"],
                asynchronous=wire["asyncTools"],
                url=f"{self._url}/tool",
                returns_value=tool.get("returnsValue"),
                returns_image=tool.get("returnsImage", False),
            )
            for tool in wire["tools"]
        ]
        self.mcp_servers = [McpServer(**server) for server in wire.get("mcpServers", [])]
        """Only for the entry `mcp`. They have all its tools, and `tools` is empty."""
        self.roles = [
            Role(**role, tools=self.tools if index == 0 else [])
            for index, role in enumerate(wire["roles"])
        ]
        self.state_dir = Path(wire["stateDir"])
        self.resuming: bool = wire["resuming"]
        self.tool_timeout: float | None = wire["toolTimeoutMs"] and wire["toolTimeoutMs"] / 1000
        """The time limit to set on each tool call, or else on the run."""
        self.force_tool: bool = wire["forceTool"]
        self.will_cancel: bool = wire["willCancel"]
        """The caller may cancel, so use a call that can be cancelled."""
        self.options: dict[str, str] = wire["options"]
        self.canceller: Callable[[], object] | None = None
        """The framework's own way to cancel. Unless it is set, the asyncio task is cancelled."""
        self.reuse_process = True
        """Set it to False before changing something global, and no other job will follow here."""

    def output_model(self) -> Any:
        """The pydantic class of the structured output."""
        return Types().model(self._output["name"], self._output["fields"])

    async def before_close(self) -> None:
        """Await it after the run and before closing an MCP client.

        After a cancel it keeps the client open for a moment, as a service would, so that closing
        is not mistaken for passing the cancel on.
        """
        if self.will_cancel:
            ask(f"{self._url}/return", {})
            await asyncio.sleep(OPEN_AFTER_CANCEL_SECONDS)

    def decide(self, calls: Sequence[PendingCall]) -> list[bool]:
        """Asks the person about the calls that the run paused on. True approves."""
        reply = ask(f"{self._url}/decision", {"calls": [call._asdict() for call in calls]})
        return list(reply["approved"])

    def policy(self, name: str, args: object) -> Ruling:
        """Asks the policy about a call. It raises when the policy itself fails."""
        reply = ask(f"{self._url}/policy", {"name": name, "args": args})
        if reply["ruling"] == "throw":
            raise RuntimeError(reply["reason"])
        return Ruling(reply["ruling"] == "allow", reply["reason"])


def build_team(job: Job, build: Callable[[Role, list[Agent]], Agent]) -> Agent:
    """Builds each role's agent after those that it delegates to, and returns the lead's."""
    roles = {role.name: role for role in job.roles}

    def named(name: str) -> Agent:
        return build(roles[name], [named(delegate) for delegate in roles[name].delegates])

    return named(job.roles[0].name)
