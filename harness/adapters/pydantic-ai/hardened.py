import asyncio
import json
import re
from collections.abc import Awaitable, Sequence
from typing import Any, NoReturn

from openai.types.chat import ChatCompletion
from pydantic_ai import (
    Agent,
    AgentRunResult,
    ModelMessage,
    ModelResponse,
    ModelSettings,
    RunCancelled,
    TextPart,
    ToolFailed,
)
from pydantic_ai.capabilities import (
    AbstractCapability,
    Hooks,
    RaiseContentFilterError,
    RetryOnModelErrors,
)
from pydantic_ai.models import Model
from pydantic_ai.models.openai import LenientChatCompletion, OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile


# fix: repair-replies
class RepairingModel(OpenAIChatModel):
    def validate_completion(self, response: ChatCompletion) -> LenientChatCompletion:
        payload = response.model_dump(warnings=False)
        if payload["usage"] and payload["usage"]["total_tokens"] is None:
            payload["usage"] = None
        for choice in payload["choices"] or []:
            for call in choice["message"]["tool_calls"] or []:
                call["id"] = call["id"] or ""
                call["function"]["name"] = re.sub(r"[^\w-]", "_", call["function"]["name"] or "")
                if not isinstance(arguments := call["function"]["arguments"], str):
                    call["function"]["arguments"] = json.dumps(arguments or {})
        return LenientChatCompletion.model_validate(payload)


# fix: force-once
class ForceFirstCall(AbstractCapability[Any]):
    def get_model_settings(self) -> Any:
        return lambda ctx: ModelSettings(tool_choice="required" if ctx.run_step == 1 else "auto")


hooks: Hooks[Any] = Hooks()


# fix: tool-errors
@hooks.on.tool_execute_error
async def tell_model(ctx: Any, *, error: Exception, **call: Any) -> NoReturn:
    raise ToolFailed(str(error))


# fix: distinct-ids
@hooks.on.after_model_request
async def number_calls(ctx: Any, *, response: ModelResponse, **request: Any) -> ModelResponse:
    calls = response.tool_calls
    if len({call.tool_call_id for call in calls}) < len(calls):
        for index, call in enumerate(calls):
            call.tool_call_id += f"_{index}"
    return response


# fix: unfinished-replies
@hooks.on.after_model_request
async def check_finish(ctx: Any, *, response: ModelResponse, **request: Any) -> ModelResponse:
    failed = (response.provider_details or {}).get("finish_reason") == "error"
    cut = response.state == "incomplete" or response.finish_reason == "length"
    if (failed or cut) and response.text and not response.tool_calls:
        raise RuntimeError("The model's answer ended before it was finished.")
    return response


# fix: final-answer
@hooks.on.after_model_request
async def keep_final(ctx: Any, *, response: ModelResponse, **request: Any) -> ModelResponse:
    def phase(part: object) -> Any:
        return isinstance(part, TextPart) and (part.provider_details or {}).get("phase")

    if "final_answer" in map(phase, response.parts):
        response.parts = [part for part in response.parts if phase(part) != "commentary"]
    return response


def chat_model(name: str, **options: Any) -> OpenAIChatModel:
    """Use in place of OpenAIChatModel, as the agent's model."""
    return RepairingModel(
        name,
        # fix: require-finish-reason, running-usage
        profile=OpenAIModelProfile(
            # fix: require-finish-reason
            openai_chat_streaming_requires_finish_reason=True,
            # fix: running-usage
            openai_chat_streaming_repeats_usage_totals=True,
        ),
        **options,
    )


def create_agent(
    model: Model | str,
    timeout: float,
    force_tool: bool,
    capabilities: Sequence[Any] = (),
    **options: Any,
) -> Agent[Any, Any]:
    """Use in place of Agent, with your own model, instructions and tools."""
    settings = options.setdefault("model_settings", {})

    # fix: typed-retries
    attempts = settings.get("max_retries", 2) + 1
    settings["max_retries"] = 0

    # fix: request-deadline
    settings["request_timeout"] = 3 * timeout

    return Agent(
        model,
        capabilities=[
            # fix: tool-errors, distinct-ids, unfinished-replies, final-answer
            hooks,
            # fix: content-filter
            RaiseContentFilterError(),
            # fix: typed-retries
            RetryOnModelErrors(max_attempts=attempts),
            *([ForceFirstCall()] if force_tool else []),
            *capabilities,
        ],
        **options,
    )


# fix: cancelled-history
async def keep_on_cancel(
    run: Awaitable[AgentRunResult[Any]], history: list[ModelMessage]
) -> AgentRunResult[Any]:
    """Call as: await keep_on_cancel(agent.run(prompt, message_history=history), history)"""
    try:
        return await run
    except asyncio.CancelledError as error:
        if cancelled := RunCancelled.from_cancellation(error):
            history[:] = cancelled.all_messages()
        raise


# fix: stream-events
async def stream(agent: Agent[Any, Any], prompt: str | None, **options: Any) -> AgentRunResult[Any]:
    """Use in place of agent.run_stream."""
    async with agent.run_stream_events(prompt, **options) as events:
        async for _event in events:
            pass  # Show each event here.
    assert events.result
    return events.result


# fix: stop-mcp-server
def stdio_transport(command: str, args: list[str]) -> Any:
    """Use in place of StdioTransport, as the client of MCPToolset."""
    from fastmcp.client.transports import StdioTransport

    return StdioTransport(command, args, keep_alive=False)


# fix: mcp-tool-names
async def with_safe_names(toolset: Any) -> Any:
    """Call it on an MCPToolset, and put the result in the agent's toolsets."""
    names = [tool.name for tool in await toolset.list_tools()]
    return toolset.renamed({re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64]: name for name in names})
