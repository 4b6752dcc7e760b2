"""The smallest useful adapter: one run with tools, on Chat Completions. Put your agent in it."""

from pydantic_ai import Agent, ModelSettings, UsageLimits
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.openai import OpenAIProvider

from wirebench_kit import Job, Result, Usage


async def run(job: Job) -> Result:
    provider = OpenAIProvider(base_url=job.base_url, api_key=job.api_key)
    settings = ModelSettings(timeout=job.timeout)
    if job.temperature is not None:
        settings["temperature"] = job.temperature
    agent = Agent(
        OpenAIChatModel(job.model, provider=provider),
        instructions=job.instructions,
        tools=[tool.function() for tool in job.tools],
        model_settings=settings,
    )
    limits = UsageLimits(request_limit=job.max_calls) if job.max_calls else None

    # Catch nothing: an error that reaches the caller is part of the result.
    result = await agent.run(job.task, usage_limits=limits)

    usage = Usage(result.usage.input_tokens, result.usage.output_tokens)
    return Result(result.output, usage, returned=result)
