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
    CodeAgent,
    LiteLLMModel,
    MCPClient,
    OpenAIServerModel,
    Tool,
    ToolCallingAgent,
)


# fix: default-for-null
def default_for_null(tool: Tool) -> Tool:
    forward = tool.forward
    parameters = inspect.signature(forward).parameters
    optional = {name for name, each in parameters.items() if each.default is not each.empty}
    tool.forward = lambda *args, **named: forward(  # type: ignore[method-assign]
        *args, **{k: v for k, v in named.items() if v is not None or k not in optional}
    )
    return tool


# fix: check-each-call, answer-after-tools
class CheckedAgent(ToolCallingAgent):
    # fix: check-each-call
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
    def process_tool_calls(
        self, chat_message: ChatMessage, memory_step: ActionStep
    ) -> Generator[Any]:
        calls = chat_message.tool_calls or []
        chat_message.tool_calls = [c for c in calls if c.function.name != "final_answer"] or calls
        return super().process_tool_calls(chat_message, memory_step)


# fix: unknown-usage
def forget_zero_usage(step: ActionStep) -> None:
    if step.token_usage and not step.token_usage.total_tokens:
        step.token_usage = None


def wrap_body(response: httpx2.Response) -> None:
    """A response hook of the HTTP client."""
    kind = response.headers.get("content-type", "")
    if response.is_success and ("json" in kind or "event-stream" in kind):
        response.stream = Body(response)


# fix: check-ending
def check_ending(choice: dict[str, Any]) -> None:
    if choice.get("finish_reason") in ("length", "content_filter"):
        raise ValueError(f"The reply ended with {choice['finish_reason']}.")
    if refusal := choice.get("message", {}).get("refusal"):
        raise ValueError(f"The model refused: {refusal}")


# fix: check-finish-reason
class CheckedLiteLLM:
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

        # fix: stall-timeout
        self.timeout = response.request.extensions["timeout"]["read"]

    def __iter__(self) -> Iterator[bytes]:
        return self.events() if self.streamed else self.whole()

    def close(self) -> None:
        self.source.close()

    def whole(self) -> Iterator[bytes]:
        reply = json.loads(b"".join(self.source))

        # fix: check-ending
        for choice in reply.get("choices") or []:
            check_ending(choice)

        # fix: unknown-usage
        if (reply.get("usage") or {}).get("prompt_tokens") is None:
            reply["usage"] = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}

        yield json.dumps(reply).encode()

    def events(self) -> Iterator[bytes]:
        finished = False
        last_data = time.monotonic()
        for line in self.lines():
            # fix: stall-timeout
            if line.startswith(b"data:") and line[5:].strip():
                last_data = time.monotonic()
            elif time.monotonic() - last_data > self.timeout:
                raise TimeoutError("The stream has sent only keep-alives.")

            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue
            choices = [] if data == b"[DONE]" else json.loads(data).get("choices") or []

            # fix: skip-filler
            if any("delta" not in each and not each.get("finish_reason") for each in choices):
                continue

            # fix: check-ending
            for choice in choices:
                check_ending(choice)
            finished |= data == b"[DONE]" or any(each.get("finish_reason") for each in choices)

            yield line + b"\n\n"

        # fix: check-ending
        if not finished:
            raise ValueError("The stream ended with neither a finish reason nor [DONE].")

    def lines(self) -> Iterator[bytes]:
        rest = b""
        for chunk in self.source:
            *lines, rest = (rest + chunk).split(b"\n")
            yield from lines


def openai_model(**options: Any) -> OpenAIServerModel:
    """Use in place of OpenAIServerModel, as the agent's model."""
    # fix: check-ending, skip-filler, stall-timeout, unknown-usage
    # Body reads the bytes as they were sent, so they must not be compressed.
    options.setdefault("client_kwargs", {})["http_client"] = DefaultHttpxClient(
        headers={"accept-encoding": "identity"}, event_hooks={"response": [wrap_body]}
    )

    return OpenAIServerModel(
        # fix: no-second-retry-layer
        retry=False,
        # fix: no-stop-parameter
        stop=REMOVE_PARAMETER,
        **options,
    )


def litellm_model(num_retries: int = 2, **options: Any) -> LiteLLMModel:
    """Use in place of LiteLLMModel, as the agent's model."""
    return LiteLLMModel(
        # fix: no-second-retry-layer
        retry=False,
        # fix: litellm-retries
        # LiteLLM's retries need the tenacity package.
        num_retries=num_retries,
        # fix: litellm-retries
        retry_strategy="exponential_backoff_retry",
        # fix: check-finish-reason
        client=CheckedLiteLLM(),
        **options,
    )


def tool_calling_agent(tools: list[Tool], **options: Any) -> ToolCallingAgent:
    """Use in place of ToolCallingAgent, with your own tools, model and instructions."""
    # fix: one-call-at-a-time
    if options.get("managed_agents"):
        options["max_tool_threads"] = 1

    return CheckedAgent(
        # fix: default-for-null
        tools=[default_for_null(each) for each in tools],
        # fix: full-result
        # run() then returns a RunResult. Check that its state is "success".
        return_full_result=True,
        # fix: unknown-usage
        step_callbacks=[forget_zero_usage],
        **options,
    )


def code_agent(tools: list[Tool], **options: Any) -> CodeAgent:
    """Use in place of CodeAgent, with your own tools, model and instructions."""
    return CodeAgent(
        # fix: default-for-null
        tools=[default_for_null(each) for each in tools],
        # fix: full-result
        # run() then returns a RunResult. Check that its state is "success".
        return_full_result=True,
        # fix: unknown-usage
        step_callbacks=[forget_zero_usage],
        **options,
    )


def mcp_client(servers: Any, adapter_kwargs: dict[str, Any]) -> MCPClient:
    """Use in place of MCPClient. With no settings of your own, pass {} as adapter_kwargs."""
    # fix: mcp-time-limit
    # The limit must be a float: an int is ignored.
    adapter_kwargs.setdefault("client_session_timeout_seconds", 15.0)

    client = MCPClient(servers, adapter_kwargs=adapter_kwargs)

    # fix: mcp-tool-names
    for tool in client.get_tools():
        tool.name = tool.name[:64]

    return client
