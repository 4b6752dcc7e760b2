import json
import math
from collections.abc import Callable, Iterator
from typing import Any

import httpx
from crewai import LLM, Agent, Task, TaskOutput
from crewai.llms.hooks import BaseInterceptor
from crewai.llms.hooks.transport import HTTPTransport
from crewai.tools import BaseTool, tool

# "chat" (Chat Completions), "responses", "anthropic" or "gemini".
Api = str
Json = dict[str, Any]


class Replies(BaseInterceptor[httpx.Request, httpx.Response]):
    """Reads each reply before the provider's client parses it."""

    # fix: check-ending
    INCOMPLETE: tuple[str, ...] = ()
    detail = ""

    ending: str | None = None

    # fix: keep-signatures, keep-thinking
    def __init__(self) -> None:
        # What has to go back with a tool call, by the call's id.
        self.kept: Json = {}

    def read(self, reply: Json) -> None:
        """Notes or changes a whole reply, or one event of a stream."""

    # fix: keep-signatures, keep-thinking
    def restore(self, message: Json) -> None:
        """Puts what was kept back into one message of a request."""

    def on_outbound(self, message: httpx.Request) -> httpx.Request:
        # Body reads the bytes as they were sent, so they must not be compressed.
        message.headers["accept-encoding"] = "identity"

        # fix: keep-signatures, keep-thinking
        if self.kept:
            body = json.loads(message.content)
            for each in body["messages"]:
                self.restore(each)
            del message.headers["content-length"]
            message = httpx.Request(
                "POST",
                message.url,
                headers=message.headers,
                json=body,
                extensions=message.extensions,
            )

        return message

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


# fix: check-ending, fill-in-fields, keep-signatures, skip-filler
class Chat(Replies):
    # fix: check-ending
    INCOMPLETE = ("length", "content_filter", "error")

    def read(self, reply: Json) -> None:
        # fix: fill-in-fields
        if reply.get("usage") and reply["usage"].get("total_tokens") is None:
            del reply["usage"]
        for choice in reply.get("choices") or []:
            for n, call in enumerate(choice.get("message", {}).get("tool_calls") or []):
                call["id"] = call.get("id") or f"{reply['id'][-24:]}_{n}"
                call["function"]["arguments"] = call["function"].get("arguments") or "{}"
            if "message" not in choice:
                choice.setdefault("delta", {})

        # fix: keep-signatures
        for choice in reply.get("choices") or []:
            for call in (choice.get("message") or choice.get("delta") or {}).get(
                "tool_calls"
            ) or []:
                if call.get("id") and "extra_content" in call:
                    self.kept[call["id"]] = call["extra_content"]

        # fix: check-ending
        for choice in reply.get("choices") or []:
            self.ending = choice.get("finish_reason") or self.ending

    def restore(self, message: Json) -> None:
        # fix: keep-signatures
        for call in message.get("tool_calls") or []:
            if call["id"] in self.kept:
                call["extra_content"] = self.kept[call["id"]]

    def edit_stream(self, lines: Iterator[bytes]) -> Iterator[bytes]:
        for line in lines:
            # Only the events that hold data are passed on.
            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue

            if data != b"[DONE]":
                data = self.edit(data)
            elif self.ending == "no end":
                self.ending = None
            yield b"data: " + data + b"\n\n"


# fix: check-ending, drop-commentary
class Responses(Replies):
    # fix: check-ending
    INCOMPLETE = ("incomplete", "failed")

    # fix: drop-commentary
    phase: str | None = None

    def read(self, reply: Json) -> None:
        # fix: drop-commentary
        if "output" in reply:
            reply["output"] = [it for it in reply["output"] if it.get("phase") != "commentary"]
        elif reply.get("type") == "response.output_item.added":
            self.phase = reply["item"].get("phase")
        elif reply.get("type") == "response.output_text.delta" and self.phase == "commentary":
            reply["delta"] = ""

        # fix: check-ending
        response = reply.get("response", reply)
        if response.get("status") in ("completed", *self.INCOMPLETE):
            self.ending = response["status"]
            why = response.get("error") or response.get("incomplete_details")
            self.detail = f" {why}" if why else ""


# fix: check-ending, keep-thinking
class Claude(Replies):
    # fix: check-ending
    INCOMPLETE = ("max_tokens", "refusal", "model_context_window_exceeded")

    blocks: list[Json]

    def read(self, reply: Json) -> None:
        kind, delta = reply.get("type"), reply.get("delta", {})

        # fix: check-ending
        self.ending = reply.get("stop_reason") or delta.get("stop_reason") or self.ending

        if kind in ("message", "message_start"):
            self.blocks = list(reply.get("content", []))
        elif kind == "content_block_start":
            self.blocks.append(dict(reply["content_block"]))

        # fix: keep-thinking
        for key in delta.keys() & {"thinking", "signature"}:
            self.blocks[-1][key] = self.blocks[-1].get(key, "") + delta[key]
        if kind in ("message", "message_stop"):
            thinking = [each for each in self.blocks if each["type"].endswith("thinking")]
            calls = [each for each in self.blocks if each["type"] == "tool_use"]
            if thinking and calls:
                self.kept[calls[0]["id"]] = thinking

        # fix: check-ending
        # Anthropic's client would complete the JSON of a call that was cut off.
        if delta.get("stop_reason") == "max_tokens" and any(
            each["type"] == "tool_use" for each in self.blocks
        ):
            raise RuntimeError("The tool call is incomplete: max_tokens.")

    def restore(self, message: Json) -> None:
        # fix: keep-thinking
        if message["role"] == "assistant" and isinstance(message["content"], list):
            message["content"][:0] = self.kept.get(message["content"][0].get("id"), [])


# fix: check-ending
class Gemini(Replies):
    # fix: check-ending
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


def google_http(options: Json) -> Json:
    """The Gemini provider ignores some arguments of LLM, so they go to Google's client."""
    http: Json = options.setdefault("client_params", {}).setdefault("http_options", {})
    return http


def create_llm(provider_api: Api, **options: Any) -> LLM:
    """Use in place of LLM, with your own model and api_key."""
    # fix: check-ending, fill-in-fields, keep-signatures, skip-filler
    if provider_api == "chat":
        options["interceptor"] = Chat()

    # fix: check-ending, drop-commentary
    if provider_api == "responses":
        options["interceptor"] = Responses()

    # fix: check-ending, keep-thinking
    if provider_api == "anthropic":
        options["interceptor"] = Claude()

    # fix: check-ending
    if provider_api == "gemini":
        google_http(options)["client_args"] = {"transport": HTTPTransport(interceptor=Gemini())}

    # fix: client-retries
    if provider_api == "gemini":
        google_http(options).setdefault("retry_options", {"attempts": 5})
    else:
        options.setdefault("max_retries", 4)

    return LLM(**options)


def create_tool(function: Callable[..., Any]) -> BaseTool:
    """Use in place of the @tool decorator."""
    declared: BaseTool = tool(function)

    # fix: forbid-extra-arguments
    schema = declared.args_schema
    declared.args_schema = type(schema.__name__, (schema,), {"model_config": {"extra": "forbid"}})

    return declared


def create_agent(request_timeout: float, **options: Any) -> Agent:
    """Use in place of Agent, with your own role, goal, backstory, llm and tools."""
    # fix: time-limit
    options.setdefault("max_execution_time", math.ceil(5 * request_timeout))

    return Agent(
        # fix: no-task-restart
        max_retry_limit=0,
        **options,
    )


def interceptor_of(llm: Any) -> Any:
    if llm.interceptor:
        return llm.interceptor
    return llm.client_params["http_options"]["client_args"]["transport"].interceptor


def create_task(agent: Any, **options: Any) -> Task:
    """Use in place of Task, with your own agent, description and expected_output."""

    def check(_output: TaskOutput) -> None:
        # fix: check-ending
        replies = interceptor_of(agent.llm)
        if replies.ending in (*replies.INCOMPLETE, "no end"):
            raise RuntimeError(f"The last reply is incomplete: {replies.ending}.{replies.detail}")

        # fix: raise-at-limit
        if agent.agent_executor.iterations >= agent.max_iter:
            raise RuntimeError("The agent reached max_iter, so its answer was forced.")

    return Task(agent=agent, callback=check, **options)
