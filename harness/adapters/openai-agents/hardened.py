import json
from collections.abc import AsyncIterator, Callable, Sequence
from functools import cache
from typing import Any

import httpx2
from agents import (
    Agent,
    FunctionTool,
    GuardrailFunctionOutput,
    ModelRetrySettings,
    ModelSettings,
    OpenAIChatCompletionsModel,
    RunConfig,
    Runner,
    RunResult,
    RunResultStreaming,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrailData,
    function_tool,
    output_guardrail,
    retry_policies,
    tool_input_guardrail,
)
from agents.run import CallModelData, ModelInputData
from openai import AsyncOpenAI, DefaultAsyncHttpxClient


# fix: litellm-ending
@cache
def check_litellm_endings() -> None:
    import litellm
    from litellm.integrations.custom_logger import CustomLogger

    # An error raised in these hooks does not reach the caller, but the SDK raises on a refusal.
    class CheckEnding(CustomLogger):
        async def async_post_call_success_deployment_hook(
            self, request_data: Any, response: Any, call_type: Any
        ) -> Any:
            for choice in getattr(response, "choices", []):
                if choice.finish_reason in ("length", "content_filter"):
                    fields = choice.message.provider_specific_fields or {}
                    fields["refusal"] = f"The reply ended with {choice.finish_reason}."
                    choice.message.provider_specific_fields = fields
            return response

        async def async_post_call_streaming_deployment_hook(
            self, request_data: Any, response_chunk: Any, call_type: Any
        ) -> Any:
            for choice in response_chunk.choices:
                if choice.finish_reason in ("length", "content_filter"):
                    choice.delta.refusal = f"The reply ended with {choice.finish_reason}."
            return response_chunk

    litellm.callbacks.append(CheckEnding())


def parse_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


# fix: repair-history
def repair_history(data: CallModelData[Any]) -> ModelInputData:
    items: list[Any] = [dict(item) for item in data.model_data.input]
    for call in (item for item in items if item.get("type") == "function_call"):
        call["name"] = call["name"] or "unnamed"
        call["arguments"] = call["arguments"] if parse_object(call["arguments"]) else "{}"
    return ModelInputData(items, data.model_data.instructions)


# fix: no-empty-answer
@output_guardrail
def not_empty(_context: Any, _agent: Any, output: Any) -> GuardrailFunctionOutput:
    return GuardrailFunctionOutput(None, tripwire_triggered=output == "")


# fix: known-arguments
@tool_input_guardrail
def known_arguments(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    tools = {each.name: each for each in data.agent.tools if isinstance(each, FunctionTool)}
    known = tools[data.context.tool_name].params_json_schema["properties"]
    if extra := set(parse_object(data.context.tool_arguments) or {}) - set(known):
        return ToolGuardrailFunctionOutput.reject_content(f"Unknown arguments: {sorted(extra)}.")
    return ToolGuardrailFunctionOutput.allow()


async def wrap_body(response: httpx2.Response) -> None:
    """A response hook of the HTTP client."""
    kind = response.headers.get("content-type", "")
    is_chat = response.url.path.endswith("/chat/completions")
    if is_chat and response.is_success and ("json" in kind or "event-stream" in kind):
        response.stream = Body(response)


def mcp_http_server(params: Any, **options: Any) -> Any:
    """Use in place of MCPServerStreamableHttp."""
    from agents.mcp import MCPServerStreamableHttp

    return MCPServerStreamableHttp(
        params,
        # fix: renew-mcp-session
        renew_expired_session=True,
        # fix: mcp-structured-content
        use_structured_content=True,
        **options,
    )


class Body(httpx2.AsyncByteStream):
    """A Chat Completions reply, checked before the OpenAI client parses it."""

    def __init__(self, response: httpx2.Response) -> None:
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        self.source = response.stream
        self.streamed = "event-stream" in response.headers["content-type"]

        # fix: check-ending
        self.finished = False

    async def __aiter__(self) -> AsyncIterator[bytes]:
        if not self.streamed:
            yield self.edit(b"".join([chunk async for chunk in self.source]))
            return
        async for line in self.lines():
            # Only the events that hold data are passed on.
            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue

            # fix: check-ending
            self.finished |= data == b"[DONE]"

            yield b"data: " + (data if data == b"[DONE]" else self.edit(data)) + b"\n\n"

        # fix: check-ending
        if not self.finished:
            raise ValueError("The stream ended with neither a finish reason nor [DONE].")

    async def aclose(self) -> None:
        await self.source.aclose()

    def edit(self, data: bytes) -> bytes:
        """A whole reply, or one event of a stream."""
        reply = json.loads(data)
        for choice in reply.get("choices") or []:
            # fix: check-ending
            self.finished |= bool(choice.get("finish_reason"))
            if choice.get("finish_reason") in ("length", "content_filter", "error"):
                raise ValueError(f"The reply ended with {choice['finish_reason']}.")

            # fix: fill-in-calls
            message = choice.get("message") or choice.get("delta") or {}
            for position, call in enumerate(message.get("tool_calls") or []):
                call["id"] = f"{reply['id'][-24:]}_{call.get('index', position)}"
                function = call.setdefault("function", {})
                if not isinstance(given := function.get("arguments") or "", str):
                    given = json.dumps(given)
                function["arguments"] = given

        return json.dumps(reply).encode()

    async def lines(self) -> AsyncIterator[bytes]:
        rest = b""
        async for chunk in self.source:
            *lines, rest = (rest + chunk).split(b"\n")
            for line in lines:
                yield line


# fix: check-ending, fill-in-calls, skip-filler
def create_client(**options: Any) -> AsyncOpenAI:
    """Use in place of AsyncOpenAI, as the openai_client of OpenAIChatCompletionsModel."""
    # Body reads the bytes as they were sent, so they must not be compressed.
    http_client = DefaultAsyncHttpxClient(
        headers={"accept-encoding": "identity"}, event_hooks={"response": [wrap_body]}
    )
    return AsyncOpenAI(http_client=http_client, **options)


# fix: replay-reasoning
def chat_model(model: str, client: AsyncOpenAI) -> OpenAIChatCompletionsModel:
    """Use in place of OpenAIChatCompletionsModel, as the agent's model."""
    return OpenAIChatCompletionsModel(
        model, client, should_replay_reasoning_content=lambda _context: True
    )


# fix: known-arguments
def create_tool(
    function: Callable[..., Any], tool_input_guardrails: Sequence[Any] = (), **options: Any
) -> FunctionTool:
    """Use in place of the @function_tool decorator."""
    guardrails = [known_arguments, *tool_input_guardrails]
    return function_tool(function, tool_input_guardrails=guardrails, **options)


def create_agent(on_litellm: bool, **options: Any) -> Agent:
    """Use in place of Agent, with your own name, instructions, model and tools."""
    settings = options.setdefault("model_settings", ModelSettings())

    # fix: stream-usage
    settings.include_usage = True

    # fix: litellm-retries
    if on_litellm:
        policy = retry_policies.any(
            retry_policies.provider_suggested(),
            retry_policies.network_error(),
            retry_policies.http_status([408, 409, 429, 500, 502, 503, 504]),
        )
        settings.retry = ModelRetrySettings(max_retries=2, policy=policy)

    # fix: litellm-ending
    if on_litellm:
        check_litellm_endings()

    # fix: prefix-mcp-tools
    options["mcp_config"] = {"include_server_in_tool_names": True}

    return Agent(**options)


def run_config() -> RunConfig:
    return RunConfig(
        # fix: unknown-tools
        tool_not_found_behavior="return_error_to_model",
        # fix: repair-history
        call_model_input_filter=repair_history,
        # fix: no-empty-answer
        output_guardrails=[not_empty],
    )


async def run(agent: Agent, task: Any, **options: Any) -> RunResult:
    """Use in place of Runner.run."""
    return await Runner.run(agent, task, run_config=run_config(), **options)


def run_streamed(agent: Agent, task: Any, **options: Any) -> RunResultStreaming:
    """Use in place of Runner.run_streamed."""
    return Runner.run_streamed(agent, task, run_config=run_config(), **options)
