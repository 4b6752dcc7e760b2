import json
import math
from collections.abc import Iterator
from typing import Any

import httpx
from crewai import TaskOutput
from crewai.llms.hooks import BaseInterceptor
from crewai.tools import BaseTool


def llm_options(api: str) -> dict[str, Any]:
    """Further arguments of LLM."""
    options: dict[str, Any] = {"interceptor": Replies()} if api == "chat" else {}

    # fix: client-retries
    options["max_retries"] = 4

    return options


def agent_options(request_timeout: float) -> dict[str, Any]:
    """Further arguments of Agent."""
    options: dict[str, Any] = {}

    # fix: no-task-restart
    options["max_retry_limit"] = 0

    # fix: time-limit
    options["max_execution_time"] = math.ceil(5 * request_timeout)

    return options


def task_options(agent: Any) -> dict[str, Any]:
    """Further arguments of a Task of this agent."""

    def callback(_output: TaskOutput) -> None:
        # fix: check-ending
        # In the task's callback. The LLM's interceptor notes how each reply ended.
        replies = agent.llm.interceptor
        if replies and replies.ending in ("length", "content_filter", "no end"):
            raise RuntimeError(f"The last reply is incomplete: {replies.ending}.")

        # fix: raise-at-limit
        # In the task's callback:
        if agent.agent_executor.iterations >= agent.max_iter:
            raise RuntimeError("The agent reached max_iter, so its answer was forced.")

    return {"callback": callback}


def strict(tool: BaseTool) -> BaseTool:
    # fix: forbid-extra-arguments
    config = {"model_config": {"extra": "forbid"}}
    tool.args_schema = type(tool.args_schema.__name__, (tool.args_schema,), config)

    return tool


class Replies(BaseInterceptor[httpx.Request, httpx.Response]):
    """Reads each Chat Completions reply before the OpenAI client parses it."""

    ending: str | None = None

    def on_outbound(self, message: httpx.Request) -> httpx.Request:
        # Body reads the bytes as they were sent, so they must not be compressed.
        message.headers["accept-encoding"] = "identity"
        return message

    def on_inbound(self, message: httpx.Response) -> httpx.Response:
        kind = message.headers.get("content-type", "")
        if message.is_success and ("json" in kind or "event-stream" in kind):
            message.stream = Body(message, self)
        return message

    def edit(self, data: bytes) -> bytes:
        """A whole reply, or one event of a stream."""
        reply = json.loads(data)

        # fix: fill-in-fields
        # For each reply, in the LLM's interceptor:
        if reply.get("usage") and reply["usage"].get("total_tokens") is None:
            del reply["usage"]
        for choice in reply.get("choices") or []:
            for n, call in enumerate(choice.get("message", {}).get("tool_calls") or []):
                call["id"] = call.get("id") or f"{reply['id'][-24:]}_{n}"
                call["function"]["arguments"] = call["function"].get("arguments") or "{}"
            if "message" not in choice:
                choice.setdefault("delta", {})

        for choice in reply.get("choices") or []:
            self.ending = choice.get("finish_reason") or self.ending
        return json.dumps(reply).encode()


class Body(httpx.SyncByteStream):
    def __init__(self, response: httpx.Response, replies: Replies) -> None:
        assert isinstance(response.stream, httpx.SyncByteStream)
        self.source = response.stream
        self.streamed = "event-stream" in response.headers["content-type"]
        self.replies = replies
        replies.ending = "no end" if self.streamed else None

    def __iter__(self) -> Iterator[bytes]:
        if not self.streamed:
            yield self.replies.edit(b"".join(self.source))
            return
        for line in self.lines():
            # fix: skip-filler
            # For each line of a stream, in the LLM's interceptor:
            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue

            if data != b"[DONE]":
                data = self.replies.edit(data)
            elif self.replies.ending == "no end":
                self.replies.ending = None
            yield b"data: " + data + b"\n\n"

    def close(self) -> None:
        self.source.close()

    def lines(self) -> Iterator[bytes]:
        rest = b""
        for chunk in self.source:
            *lines, rest = (rest + chunk).split(b"\n")
            yield from lines
