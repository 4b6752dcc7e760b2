from typing import Any

from pydantic_ai import Agent, AgentRunResult, ModelSettings, Tool, UsageLimitExceeded, UsageLimits
from pydantic_ai.capabilities import AbstractCapability
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider

from wirebench_kit import Job, Result, Usage
from wirebench_kit import Tool as JobTool

import hardened

AnyAgent = Agent[Any, Any]


class ForceFirstCall(AbstractCapability[Any]):
    """A fixed tool_choice of "required" is refused. The documented way is to set it by step."""

    def get_model_settings(self) -> Any:
        return lambda ctx: ModelSettings(tool_choice="required" if ctx.run_step == 1 else "auto")


def declare(tools: list[JobTool]) -> list[Tool[Any]]:
    return [Tool(each.function(), requires_approval=each.gated) for each in tools]


def create_agent(job: Job, **options: Any) -> AnyAgent:
    provider = OpenAIProvider(base_url=job.base_url, api_key=job.api_key)
    model = OpenAIResponsesModel if job.mode == "responses" else OpenAIChatModel
    settings = ModelSettings(temperature=job.temperature, timeout=job.timeout)
    capabilities: list[Any] = [ForceFirstCall()] if job.force_tool else []
    profile = None
    if job.profile == "hardened":
        capabilities += hardened.capabilities(settings, job.timeout)
        profile = hardened.model_profile()
    defaults: dict[str, Any] = {
        "instructions": job.instructions,
        "tools": declare(job.tools),
        "model_settings": settings,
        "capabilities": capabilities,
        "tool_timeout": job.tool_timeout,
    }
    return Agent(model(job.model, provider=provider, profile=profile), **defaults | options)


async def invoke(
    job: Job, agent: AnyAgent, prompt: str | None, **options: Any
) -> AgentRunResult[Any]:
    limits = UsageLimits(request_limit=job.max_calls) if job.max_calls else None
    if job.mode != "stream":
        return await agent.run(prompt, usage_limits=limits, **options)
    if job.profile == "hardened":
        return await hardened.stream(agent, prompt, usage_limits=limits, **options)
    async with agent.run_stream(prompt, usage_limits=limits, **options) as stream:
        await stream.get_output()
    return stream.result


def find_hint(result: AgentRunResult[Any]) -> str | None:
    if result.response.finish_reason not in ("stop", "tool_call"):
        return f"response.finish_reason is {result.response.finish_reason}"
    parts = [part for message in result.new_messages() for part in message.parts]
    skipped = [
        part for part in parts if part.part_kind == "tool-return" and part.outcome == "skipped"
    ]
    return f"{skipped[0].tool_name}: {skipped[0].content}" if skipped else None


def report(result: AgentRunResult[Any]) -> Result:
    usage = Usage(result.usage.input_tokens, result.usage.output_tokens)
    return Result(result.output, usage, hint=find_hint(result))


async def run(job: Job) -> Result:
    return report(await invoke(job, create_agent(job), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, UsageLimitExceeded)
