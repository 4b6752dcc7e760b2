from typing import Any

from agents import (
    Agent,
    MaxTurnsExceeded,
    ModelSettings,
    OpenAIChatCompletionsModel,
    Runner,
    RunResult,
    RunState,
    function_tool,
)
from openai import AsyncOpenAI

from wirebench_kit import Job, Result, Tool, Usage


def create_tool(tool: Tool, **options: Any) -> Any:
    return function_tool(tool.function(), **options)


def create_agent(job: Job, **options: Any) -> Agent:
    client = AsyncOpenAI(base_url=job.base_url, api_key=job.api_key)
    defaults: dict[str, Any] = {
        "name": "Assistant",
        "instructions": job.instructions,
        "model": OpenAIChatCompletionsModel(job.model, client),
        "model_settings": ModelSettings(temperature=job.temperature, timeout=job.timeout),
        "tools": [create_tool(each) for each in job.tools],
    }
    return Agent(**defaults | options)


async def invoke(job: Job, agent: Agent, task: str | RunState[Any], **options: Any) -> RunResult:
    # Passing None would remove the limit, where leaving it out keeps the default.
    if job.max_calls:
        options["max_turns"] = job.max_calls
    return await Runner.run(agent, task, **options)


def read(result: RunResult) -> Result:
    usage = result.context_wrapper.usage
    return Result(result.final_output, Usage(usage.input_tokens, usage.output_tokens))


async def run(job: Job) -> Result:
    return read(await invoke(job, create_agent(job), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, MaxTurnsExceeded)
