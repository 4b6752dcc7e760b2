from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from pydantic_ai import Agent, AgentRunResult, BinaryContent, ModelSettings, Tool, UsageLimits
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.usage import RunUsage

from wirebench_kit import ImageResult, Job, Result, Usage
from wirebench_kit import Tool as JobTool

from models import create_model

REUSE_PROCESS = True

AnyAgent = Agent[Any, Any]


def as_content(image: ImageResult) -> BinaryContent:
    return BinaryContent(image.data, media_type=image.media_type)


def declare(tools: list[JobTool]) -> list[Tool[Any]]:
    return [Tool(each.function(image=as_content), requires_approval=each.gated) for each in tools]


async def stream(agent: AnyAgent, prompt: str | None, **options: Any) -> AgentRunResult[Any]:
    async with agent.run_stream(prompt, **options) as response:
        await response.get_output()
    return response.result


@dataclass(frozen=True)
class Profile:
    """What builds the model and the agent, and what runs the agent."""

    chat_model: Callable[..., OpenAIChatModel] = OpenAIChatModel
    agent: Callable[..., AnyAgent] = Agent
    stream: Callable[..., Awaitable[AgentRunResult[Any]]] = stream
    turn: Callable[..., Awaitable[AgentRunResult[Any]]] = lambda run, _history: run
    forces_tools: bool = False


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    agent = partial(hardened.create_agent, timeout=job.timeout, force_tool=job.force_tool)
    return Profile(
        hardened.chat_model, agent, hardened.stream, hardened.keep_on_cancel, forces_tools=True
    )


def model_settings(job: Job, profile: Profile) -> ModelSettings:
    settings = ModelSettings(timeout=job.timeout)
    if job.settings.retries is not None:
        settings["max_retries"] = job.settings.retries
    if job.force_tool and not profile.forces_tools:
        # The tool_choice setting refuses a fixed "required".
        choice = {"type": "any"} if job.api == "anthropic" else "required"
        settings["extra_body"] = {"tool_choice": choice}
    return settings


def chosen_capabilities(job: Job, model_named: Callable[[str], Model]) -> Iterator[Any]:
    if job.settings.fallback_model:
        from pydantic_ai.capabilities import ModelFallback

        yield ModelFallback(model_named(job.settings.fallback_model))
    if job.settings.prompt_caching:
        from pydantic_ai.capabilities import Caching

        yield Caching()
    if job.settings.web_search:
        from pydantic_ai.capabilities import WebSearch

        yield WebSearch()


def create_agent(job: Job, **options: Any) -> AnyAgent:
    profile = profile_of(job)

    def model_named(name: str) -> Model:
        return create_model(job, name, profile.chat_model)

    defaults: dict[str, Any] = {
        "instructions": job.instructions,
        "tools": declare(job.tools),
        "model_settings": model_settings(job, profile),
        "capabilities": [*chosen_capabilities(job, model_named)],
        "tool_timeout": job.tool_timeout,
    }
    return profile.agent(model_named(job.model), **defaults | options)


async def invoke(
    job: Job, agent: AnyAgent, prompt: str | None, **options: Any
) -> AgentRunResult[Any]:
    limits = UsageLimits(request_limit=job.max_calls) if job.max_calls else None
    if job.stream:
        return await profile_of(job).stream(agent, prompt, usage_limits=limits, **options)
    return await agent.run(prompt, usage_limits=limits, **options)


def usage_of(spent: RunUsage) -> Usage | None:
    # Where the framework says that some counts are missing, its total is not a figure to check.
    is_known = not getattr(spent, "unmeasured_requests", 0)
    return Usage(spent.input_tokens, spent.output_tokens) if is_known else None


def report(job: Job, result: AgentRunResult[Any]) -> Result:
    usage = usage_of(result.usage)
    if job.stream:
        return Result(result.output, usage, reachable={"stream": {"result": result}})
    return Result(result.output, usage, returned=result)


async def run(job: Job) -> Result:
    return report(job, await invoke(job, create_agent(job), job.task))
