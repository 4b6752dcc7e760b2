import inspect
import json
import time
from collections.abc import Generator, Iterator
from typing import Any

import httpx2
from openai import DefaultHttpxClient
from smolagents import (
    REMOVE_PARAMETER,
    ActionStep,
    AgentExecutionError,
    ChatMessage,
    Tool,
    ToolCallingAgent,
)


def model_options(api: str) -> dict[str, Any]:
    """Further arguments of the API's model class."""
    options = openai_options() if api == "chat" else litellm_options()

    # fix: no-second-retry-layer
    options["retry"] = False

    return options


def litellm_options() -> dict[str, Any]:
    options: dict[str, Any] = {"client": CheckedLiteLLM()}

    # fix: litellm-retries
    # Arguments of LiteLLMModel, which need the tenacity package:
    options["num_retries"] = 2
    options["retry_strategy"] = "exponential_backoff_retry"

    return options


def openai_options() -> dict[str, Any]:
    """The adapter puts http_client in client_kwargs."""
    options: dict[str, Any] = {}

    # fix: no-stop-parameter
    options["stop"] = REMOVE_PARAMETER

    # Body reads the bytes as they were sent, so they must not be compressed.
    options["http_client"] = DefaultHttpxClient(
        headers={"accept-encoding": "identity"}, event_hooks={"response": [wrap_body]}
    )
    return options


def agent_options() -> dict[str, Any]:
    """Further arguments of either kind of agent."""
    options: dict[str, Any] = {}

    # fix: full-result
    # run() then returns a RunResult. Check that its state is "success".
    options["return_full_result"] = True

    options["step_callbacks"] = [forget_zero_usage]
    return options


# fix: default-for-null
# For each tool, before it is given to the agent:
def default_for_null(tool: Tool) -> Tool:
    forward = tool.forward
    parameters = inspect.signature(forward).parameters
    optional = {name for name, each in parameters.items() if each.default is not each.empty}
    tool.forward = lambda *args, **named: forward(  # type: ignore[method-assign]
        *args, **{k: v for k, v in named.items() if v is not None or k not in optional}
    )
    return tool


class CheckedAgent(ToolCallingAgent):
    def __init__(self, **options: Any) -> None:
        # fix: one-call-at-a-time
        # An argument of a ToolCallingAgent that manages others:
        if options.get("managed_agents"):
            options["max_tool_threads"] = 1

        super().__init__(**options)

    # fix: check-each-call
    # In a subclass of ToolCallingAgent:
    def execute_tool_call(self, tool_name: str, arguments: Any) -> Any:
        try:
            if not isinstance(arguments, dict):
                raise AgentExecutionError("The arguments are not a JSON object.", self.logger)
            return super().execute_tool_call(tool_name, arguments)
        except AgentExecutionError as error:
            if tool_name == "final_answer":
                raise
            return f"Error in the call of {tool_name}: {error}"

    # fix: answer-after-tools
    # In a subclass of ToolCallingAgent:
    def process_tool_calls(
        self, chat_message: ChatMessage, memory_step: ActionStep
    ) -> Generator[Any]:
        calls = chat_message.tool_calls or []
        chat_message.tool_calls = [c for c in calls if c.function.name != "final_answer"] or calls
        return super().process_tool_calls(chat_message, memory_step)


# fix: unknown-usage
# One of the agent's step_callbacks:
def forget_zero_usage(step: ActionStep) -> None:
    if step.token_usage and not step.token_usage.total_tokens:
        step.token_usage = None


def wrap_body(response: httpx2.Response) -> None:
    """A response hook of the HTTP client."""
    kind = response.headers.get("content-type", "")
    if response.is_success and ("json" in kind or "event-stream" in kind):
        response.stream = Body(response)


def check_ending(choice: dict[str, Any]) -> None:
    # fix: check-ending
    # For each choice of a reply, in a response hook of the HTTP client:
    if choice.get("finish_reason") in ("length", "content_filter"):
        raise ValueError(f"The reply ended with {choice['finish_reason']}.")
    if refusal := choice.get("message", {}).get("refusal"):
        raise ValueError(f"The model refused: {refusal}")


class CheckedLiteLLM:
    # fix: check-finish-reason
    # In an object that LiteLLMModel is given as its client:
    def completion(self, **request: Any) -> Any:
        import litellm

        def checked(reply: Any) -> Any:
            for choice in reply.choices:
                if choice.finish_reason in ("length", "content_filter"):
                    raise ValueError(f"The reply ended with {choice.finish_reason}.")
            return reply

        reply = litellm.completion(**request)
        return map(checked, reply) if request.get("stream") else checked(reply)


class Body(httpx2.SyncByteStream):
    """A reply's body, checked before the OpenAI client parses it."""

    def __init__(self, response: httpx2.Response) -> None:
        assert isinstance(response.stream, httpx2.SyncByteStream)
        self.source = response.stream
        self.streamed = "event-stream" in response.headers["content-type"]
        self.timeout = response.request.extensions["timeout"]["read"]

    def __iter__(self) -> Iterator[bytes]:
        return self.events() if self.streamed else self.whole()

    def close(self) -> None:
        self.source.close()

    def whole(self) -> Iterator[bytes]:
        reply = json.loads(b"".join(self.source))
        for choice in reply.get("choices") or []:
            check_ending(choice)

        # fix: unknown-usage
        # In a response hook of the HTTP client:
        if (reply.get("usage") or {}).get("prompt_tokens") is None:
            reply["usage"] = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}

        yield json.dumps(reply).encode()

    def events(self) -> Iterator[bytes]:
        finished, last_data = False, time.monotonic()
        for line in self.lines():
            # fix: stall-timeout
            # For each line of a stream, in a response hook of the HTTP client:
            if line.startswith(b"data:") and line[5:].strip():
                last_data = time.monotonic()
            elif time.monotonic() - last_data > self.timeout:
                raise TimeoutError("The stream has sent only keep-alives.")

            # fix: skip-filler
            # For each line of a stream, in a response hook of the HTTP client:
            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue
            choices = [] if data == b"[DONE]" else json.loads(data).get("choices") or []
            if any("delta" not in each and not each.get("finish_reason") for each in choices):
                continue

            for choice in choices:
                check_ending(choice)
            finished |= data == b"[DONE]" or any(each.get("finish_reason") for each in choices)
            yield line + b"\n\n"

        # fix: check-ending
        # When a stream's body ends:
        if not finished:
            raise ValueError("The stream ended with neither a finish reason nor [DONE].")

    def lines(self) -> Iterator[bytes]:
        rest = b""
        for chunk in self.source:
            *lines, rest = (rest + chunk).split(b"\n")
            yield from lines
