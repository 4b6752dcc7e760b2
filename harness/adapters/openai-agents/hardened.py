import json
from collections.abc import AsyncIterator
from functools import cache
from typing import Any

import httpx2
from agents import (
    FunctionTool,
    GuardrailFunctionOutput,
    ModelRetrySettings,
    ModelSettings,
    RunConfig,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrailData,
    output_guardrail,
    retry_policies,
    tool_input_guardrail,
)
from agents.run import CallModelData, ModelInputData
from openai import DefaultAsyncHttpxClient


def run_config() -> RunConfig:
    """Pass this to Runner.run as run_config."""
    config = RunConfig(call_model_input_filter=repair_history, output_guardrails=[not_empty])

    # fix: unknown-tools
    # On the RunConfig:
    config.tool_not_found_behavior = "return_error_to_model"

    return config


def model_settings(bridged: bool) -> ModelSettings:
    # fix: stream-usage
    # Add this to the agent's model_settings.
    settings = ModelSettings(include_usage=True)

    if bridged:
        check_litellm_endings()

        # fix: litellm-retries
        # In the model_settings of an agent on LitellmModel:
        policy = retry_policies.any(
            retry_policies.provider_suggested(),
            retry_policies.network_error(),
            retry_policies.http_status([408, 409, 429, 500, 502, 503, 504]),
        )
        settings.retry = ModelRetrySettings(max_retries=2, policy=policy)

    return settings


@cache
def check_litellm_endings() -> None:
    # Imported here, so that the other APIs do not load LiteLLM.
    import litellm
    from litellm.integrations.custom_logger import CustomLogger

    # fix: litellm-ending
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


def model_options() -> dict[str, Any]:
    # fix: replay-reasoning
    # Pass this to OpenAIChatCompletionsModel.
    return {"should_replay_reasoning_content": lambda _context: True}


def tool_options() -> dict[str, Any]:
    """Further arguments of function_tool."""
    return {"tool_input_guardrails": [known_arguments]}


def http_client() -> httpx2.AsyncClient:
    """Pass this to AsyncOpenAI."""
    # Body reads the bytes as they were sent, so they must not be compressed.
    return DefaultAsyncHttpxClient(
        headers={"accept-encoding": "identity"}, event_hooks={"response": [wrap_body]}
    )


def parse_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text)
    except ValueError:
        return None
    return value if isinstance(value, dict) else None


# fix: repair-history
# The RunConfig's call_model_input_filter:
def repair_history(data: CallModelData[Any]) -> ModelInputData:
    items: list[Any] = [dict(item) for item in data.model_data.input]
    for call in (item for item in items if item.get("type") == "function_call"):
        call["name"] = call["name"] or "unnamed"
        call["arguments"] = call["arguments"] if parse_object(call["arguments"]) else "{}"
    return ModelInputData(items, data.model_data.instructions)


# fix: no-empty-answer
# One of the RunConfig's output_guardrails:
@output_guardrail
def not_empty(_context: Any, _agent: Any, output: Any) -> GuardrailFunctionOutput:
    return GuardrailFunctionOutput(None, tripwire_triggered=output == "")


# fix: known-arguments
# One of each tool's tool_input_guardrails:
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


class Body(httpx2.AsyncByteStream):
    """A Chat Completions reply, checked before the OpenAI client parses it."""

    def __init__(self, response: httpx2.Response) -> None:
        assert isinstance(response.stream, httpx2.AsyncByteStream)
        self.source = response.stream
        self.streamed = "event-stream" in response.headers["content-type"]
        self.finished = False

    async def __aiter__(self) -> AsyncIterator[bytes]:
        if not self.streamed:
            yield self.edit(b"".join([chunk async for chunk in self.source]))
            return
        async for line in self.lines():
            # fix: skip-filler
            # For each line of a stream, in a response hook of the HTTP client:
            if not line.startswith(b"data:") or not (data := line[5:].strip()):
                continue

            self.finished |= data == b"[DONE]"
            yield b"data: " + (data if data == b"[DONE]" else self.edit(data)) + b"\n\n"

        # fix: check-ending
        # When a stream's body ends, in a response hook of the HTTP client:
        if not self.finished:
            raise ValueError("The stream ended with neither a finish reason nor [DONE].")

    async def aclose(self) -> None:
        await self.source.aclose()

    def edit(self, data: bytes) -> bytes:
        """A whole reply, or one event of a stream."""
        reply = json.loads(data)
        for choice in reply.get("choices") or []:
            self.finished |= bool(choice.get("finish_reason"))

            # fix: check-ending
            # For each choice of a reply:
            if choice.get("finish_reason") in ("length", "content_filter", "error"):
                raise ValueError(f"The reply ended with {choice['finish_reason']}.")

            # fix: fill-in-calls
            # For each choice of a reply, in a response hook of the HTTP client:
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
