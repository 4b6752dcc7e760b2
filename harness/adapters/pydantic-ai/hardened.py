from typing import Any, NoReturn

from pydantic_ai import Agent, AgentRunResult, ModelSettings, ToolFailed
from pydantic_ai.capabilities import Hooks, RaiseContentFilterError, RetryOnModelErrors
from pydantic_ai.profiles.openai import OpenAIModelProfile


def capabilities(settings: ModelSettings, timeout: float) -> list[Any]:
    """The agent's `capabilities`. Two of the fixes also change its model `settings`."""
    hooks: Hooks[Any] = Hooks()
    chosen: list[Any] = [hooks]

    # fix: tool-errors
    @hooks.on.tool_execute_error
    async def tell_model(ctx: Any, *, error: Exception, **call: Any) -> NoReturn:
        raise ToolFailed(str(error))

    # fix: content-filter
    chosen.append(RaiseContentFilterError())

    # fix: typed-retries
    settings["max_retries"] = 0
    chosen.append(RetryOnModelErrors())

    # fix: request-deadline
    settings["request_timeout"] = 3 * timeout

    return chosen


def model_profile() -> OpenAIModelProfile:
    """The `profile` of OpenAIChatModel."""
    profile = OpenAIModelProfile()

    # fix: require-finish-reason
    profile["openai_chat_streaming_requires_finish_reason"] = True

    # fix: running-usage
    profile["openai_chat_streaming_repeats_usage_totals"] = True

    return profile


async def stream(agent: Agent[Any, Any], prompt: str | None, **options: Any) -> AgentRunResult[Any]:
    """Takes the place of run_stream."""
    # fix: stream-events
    async with agent.run_stream_events(prompt, **options) as events:
        async for _event in events:
            pass

    assert events.result
    return events.result
