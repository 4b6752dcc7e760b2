from typing import Any

from pydantic_ai import Agent, AgentRunResult, ModelSettings, Tool, UsageLimitExceeded, UsageLimits
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider

from wirebench_kit import Job, Result, Usage
from wirebench_kit import Tool as JobTool

AnyAgent = Agent[Any, Any]


def declare(tools: list[JobTool]) -> list[Tool[Any]]:
    return [Tool(each.function(), requires_approval=each.gated) for each in tools]


def create_agent(job: Job, **options: Any) -> AnyAgent:
    provider = OpenAIProvider(base_url=job.base_url, api_key=job.api_key)
    model = OpenAIResponsesModel if job.mode == "responses" else OpenAIChatModel
    settings = ModelSettings(temperature=job.temperature, timeout=job.timeout)
    if job.force_tool:
        settings["tool_choice"] = "required"
    defaults: dict[str, Any] = {
        "instructions": job.instructions,
        "tools": declare(job.tools),
        "model_settings": settings,
        "tool_timeout": job.tool_timeout,
    }
    return Agent(model(job.model, provider=provider), **defaults | options)


async def invoke(
    job: Job, agent: AnyAgent, prompt: str | None, **options: Any
) -> AgentRunResult[Any]:
    limits = UsageLimits(request_limit=job.max_calls) if job.max_calls else None
    if job.mode != "stream":
        return await agent.run(prompt, usage_limits=limits, **options)
    async with agent.run_stream(prompt, usage_limits=limits, **options) as stream:
        await stream.get_output()
    return stream.result


def report(result: AgentRunResult[Any]) -> Result:
    reason = result.response.finish_reason
    return Result(
        result.output,
        Usage(result.usage.input_tokens, result.usage.output_tokens),
        hint=None if reason in ("stop", "tool_call") else f"response.finish_reason is {reason}",
    )


async def run(job: Job) -> Result:
    return report(await invoke(job, create_agent(job), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, UsageLimitExceeded)
