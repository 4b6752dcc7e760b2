import json
import math
from collections.abc import Iterator
from typing import Any

import httpx
from crewai import TaskOutput
from crewai.llms.hooks import BaseInterceptor
from crewai.llms.hooks.transport import HTTPTransport
from crewai.tools import BaseTool


def llm_options(api: str) -> dict[str, Any]:
    """Further arguments of LLM."""
    options: dict[str, Any] = {}
    if api == "gemini":
        # This provider refuses an interceptor, but Google's client takes its transport.
        options["client_args"] = {"transport": HTTPTransport(interceptor=Gemini())}
    else:
        options["interceptor"] = {"chat": Chat, "responses": Responses, "anthropic": Claude}[api]()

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
        replies = interceptor_of(agent.llm)
        if replies.ending in (*replies.INCOMPLETE, "no end"):
            raise RuntimeError(f"The last reply is incomplete: {replies.ending}.{replies.detail}")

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


def interceptor_of(llm: Any) -> Any:
    if llm.interceptor:
        return llm.interceptor
    return llm.client_params["http_options"]["client_args"]["transport"].interceptor


Json = dict[str, Any]


class Replies(BaseInterceptor[httpx.Request, httpx.Response]):
    """Reads each reply before the provider's client parses it. Each API has a subclass."""

    INCOMPLETE: tuple[str, ...] = ()
    ending: str | None = None
    detail = ""

    def __init__(self) -> None:
        # What has to go back with a tool call, by the call's id.
        self.kept: Json = {}

    def read(self, reply: Json) -> None:
        """Notes or changes a whole reply, or one event of a stream."""

    def restore(self, message: Json) -> None:
        """Puts what was kept back into one message of a request."""

    def on_outbound(self, message: httpx.Request) -> httpx.Request:
        # Body reads the bytes as they were sent, so they must not be compressed.
        message.headers["accept-encoding"] = "identity"
        if not self.kept:
            return message
        body = json.loads(message.content)
        for each in body["messages"]:
            self.restore(each)
        del message.headers["content-length"]
        return httpx.Request(
            "POST", message.url, headers=message.headers, json=body, extensions=message.extensions
        )

    def on_inbound(self, message: httpx.Response) -> httpx.Response:
        kind = message.headers.get("content-type", "")
        if message.is_success and ("json" in kind or "event-stream" in kind):
            message.stream = Body(message, self)
        return message

    def edit(self, data: bytes) -> bytes:
        reply = json.loads(data)
        self.read(reply)
        return json.dumps(reply).encode()

    def edit_stream(self, lines: Iterator[bytes]) -> Iterator[bytes]:
        for line in lines:
            yield (b"data: " + self.edit(line[5:]) if line.startswith(b"data: {") else line) + b"\n"


class Chat(Replies):
    INCOMPLETE = ("length", "content_filter", "error")

    def read(self, reply: Json) -> None:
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

        # fix: keep-signatures
        # For each reply, in the LLM's interceptor:
        for choice in reply.get("choices") or []:
            for call in (choice.get("message") or choice.get("delta") or {}).get(
                "tool_calls"
            ) or []:
                if call.get("id") and "extra_content" in call:
                    self.kept[call["id"]] = call["extra_content"]

        for choice in reply.get("choices") or []:
            self.ending = choice.get("finish_reason") or self.ending

    def restore(self, message: Json) -> None:
        # fix: keep-signatures
        # For each message of a request, in the LLM's interceptor:
        for call in message.get("tool_calls") or []:
            if call["id"] in self.kept:
                call["extra_content"] = self.kept[call["id"]]

    def edit_stream(self, lines: Iterator[bytes]) -> Iterator[bytes]:
        for line in lines:
            # fix: skip-filler
            # For each line of a stream, in the LLM's interceptor:
            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue

            if data != b"[DONE]":
                data = self.edit(data)
            elif self.ending == "no end":
                self.ending = None
            yield b"data: " + data + b"\n\n"


class Responses(Replies):
    INCOMPLETE = ("incomplete", "failed")
    phase: str | None = None

    def read(self, reply: Json) -> None:
        # fix: drop-commentary
        # For each reply or event, in the LLM's interceptor:
        if "output" in reply:
            reply["output"] = [it for it in reply["output"] if it.get("phase") != "commentary"]
        elif reply.get("type") == "response.output_item.added":
            self.phase = reply["item"].get("phase")
        elif reply.get("type") == "response.output_text.delta" and self.phase == "commentary":
            reply["delta"] = ""

        response = reply.get("response", reply)
        if response.get("status") in ("completed", *self.INCOMPLETE):
            self.ending = response["status"]
            why = response.get("error") or response.get("incomplete_details")
            self.detail = f" {why}" if why else ""


class Claude(Replies):
    INCOMPLETE = ("max_tokens", "refusal", "model_context_window_exceeded")
    blocks: list[Json]

    def read(self, reply: Json) -> None:
        kind, delta = reply.get("type"), reply.get("delta", {})
        self.ending = reply.get("stop_reason") or delta.get("stop_reason") or self.ending

        # fix: keep-thinking
        # For each reply or event, in the LLM's interceptor:
        if kind in ("message", "message_start"):
            self.blocks = list(reply.get("content", []))
        elif kind == "content_block_start":
            self.blocks.append(dict(reply["content_block"]))
        for key in delta.keys() & {"thinking", "signature"}:
            self.blocks[-1][key] = self.blocks[-1].get(key, "") + delta[key]
        if kind in ("message", "message_stop"):
            thinking = [each for each in self.blocks if each["type"].endswith("thinking")]
            calls = [each for each in self.blocks if each["type"] == "tool_use"]
            if thinking and calls:
                self.kept[calls[0]["id"]] = thinking

        # fix: check-ending
        # In the interceptor, since Anthropic's client would complete a cut call's JSON:
        if delta.get("stop_reason") == "max_tokens" and any(
            each["type"] == "tool_use" for each in self.blocks
        ):
            raise RuntimeError("The tool call is incomplete: max_tokens.")

    def restore(self, message: Json) -> None:
        # fix: keep-thinking
        # For each message of a request, in the LLM's interceptor:
        if message["role"] == "assistant" and isinstance(message["content"], list):
            message["content"][:0] = self.kept.get(message["content"][0].get("id"), [])


class Gemini(Replies):
    INCOMPLETE = ("MAX_TOKENS", "SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII")

    def read(self, reply: Json) -> None:
        for candidate in reply.get("candidates") or []:
            self.ending = candidate.get("finishReason") or self.ending


class Body(httpx.SyncByteStream):
    def __init__(self, response: httpx.Response, replies: Replies) -> None:
        assert isinstance(response.stream, httpx.SyncByteStream)
        self.source = response.stream
        self.streamed = "event-stream" in response.headers["content-type"]
        self.replies = replies
        replies.ending = "no end" if self.streamed else None

    def __iter__(self) -> Iterator[bytes]:
        if self.streamed:
            yield from self.replies.edit_stream(self.lines())
        else:
            yield self.replies.edit(b"".join(self.source))

    def close(self) -> None:
        self.source.close()

    def lines(self) -> Iterator[bytes]:
        rest = b""
        for chunk in self.source:
            *lines, rest = (rest + chunk).split(b"\n")
            yield from lines
        # Gemini ends a stream with an error as bare JSON. Half an event is of no use.
        if rest and not rest.startswith(b"data:"):
            yield rest
