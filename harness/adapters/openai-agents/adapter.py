from typing import Any

from agents import (
    Agent,
    MaxTurnsExceeded,
    Model,
    ModelSettings,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    function_tool,
)
from openai import AsyncOpenAI

from wirebench_kit import Job, Result, Tool, Usage

import hardened

Run = RunResult | RunResultStreaming


def create_tool(job: Job, tool: Tool, **options: Any) -> Any:
    # A time limit on a sync function is refused, so a tool that has one is async.
    function = tool.function(asynchronous=job.tool_timeout is not None)
    return function_tool(function, timeout=job.tool_timeout, **options)


def create_model(job: Job) -> Model:
    client = AsyncOpenAI(base_url=job.base_url, api_key=job.api_key)
    if job.mode == "responses":
        return OpenAIResponsesModel(job.model, client)
    options = hardened.MODEL_OPTIONS if job.profile == "hardened" else {}
    return OpenAIChatCompletionsModel(job.model, client, **options)


def create_agent(job: Job, **options: Any) -> Agent:
    settings = ModelSettings(
        temperature=job.temperature,
        timeout=job.timeout,
        tool_choice="required" if job.force_tool else None,
    )
    if job.profile == "hardened":
        settings = settings.resolve(hardened.SETTINGS)
    defaults: dict[str, Any] = {
        "name": "Assistant",
        "instructions": job.instructions,
        "model": create_model(job),
        "model_settings": settings,
        "tools": [create_tool(job, each) for each in job.tools],
    }
    return Agent(**defaults | options)


async def invoke(job: Job, agent: Agent, task: str | RunState[Any], **options: Any) -> Run:
    # Passing None would remove the limit, where leaving it out keeps the default.
    if job.max_calls:
        options["max_turns"] = job.max_calls
    if job.profile == "hardened":
        options["run_config"] = hardened.RUN_CONFIG
    if job.mode != "stream":
        return await Runner.run(agent, task, **options)
    result = Runner.run_streamed(agent, task, **options)
    job.canceller = result.cancel
    async for _event in result.stream_events():
        pass
    return result


def read(result: Run) -> Result:
    usage = result.context_wrapper.usage
    return Result(result.final_output, Usage(usage.input_tokens, usage.output_tokens))


async def run(job: Job) -> Result:
    return read(await invoke(job, create_agent(job), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, MaxTurnsExceeded)
