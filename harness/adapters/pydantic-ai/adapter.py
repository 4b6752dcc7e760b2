from typing import Any

from pydantic_ai import Agent, AgentRunResult, ModelSettings, Tool, UsageLimitExceeded, UsageLimits
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from wirebench_kit import Job, Result, Usage
from wirebench_kit import Tool as JobTool

AnyAgent = Agent[Any, Any]


def declare(tools: list[JobTool]) -> list[Tool[Any]]:
    return [Tool(each.function(), requires_approval=each.gated) for each in tools]


def create_agent(job: Job, **options: Any) -> AnyAgent:
    provider = OpenAIProvider(base_url=job.base_url, api_key=job.api_key)
    defaults: dict[str, Any] = {
        "instructions": job.instructions,
        "tools": declare(job.tools),
        "model_settings": ModelSettings(temperature=job.temperature, timeout=job.timeout),
    }
    return Agent(OpenAIChatModel(job.model, provider=provider), **defaults | options)


async def invoke(
    job: Job, agent: AnyAgent, prompt: str | None, **options: Any
) -> AgentRunResult[Any]:
    limits = UsageLimits(request_limit=job.max_calls) if job.max_calls else None
    return await agent.run(prompt, usage_limits=limits, **options)


def report(result: AgentRunResult[Any]) -> Result:
    return Result(result.output, Usage(result.usage.input_tokens, result.usage.output_tokens))


async def run(job: Job) -> Result:
    return report(await invoke(job, create_agent(job), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, UsageLimitExceeded)
