from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from agents import (
    Agent,
    Model,
    OpenAIChatCompletionsModel,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    StreamEvent,
    ToolOutputImage,
    function_tool,
)
from openai import AsyncOpenAI

from wirebench_kit import ImageResult, Job, Result, Tool, Usage

from models import LITELLM_APIS, create_model, model_settings

REUSE_PROCESS = True


@dataclass(frozen=True)
class Run:
    result: RunResult | RunResultStreaming
    events: list[StreamEvent] = field(default_factory=list)


@dataclass(frozen=True)
class Profile:
    """What builds the client, the model, a tool and the agent, and what runs the agent."""

    client: Callable[..., AsyncOpenAI] = AsyncOpenAI
    chat_model: Callable[..., Model] = OpenAIChatCompletionsModel
    tool: Callable[..., Any] = function_tool
    agent: Callable[..., Agent] = Agent
    run: Callable[..., Awaitable[RunResult]] = Runner.run
    run_streamed: Callable[..., RunResultStreaming] = Runner.run_streamed


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        hardened.create_client,
        hardened.chat_model,
        hardened.create_tool,
        partial(hardened.create_agent, on_litellm=job.api in LITELLM_APIS),
        hardened.run,
        hardened.run_streamed,
    )


def image_output(image: ImageResult) -> ToolOutputImage:
    return ToolOutputImage(image_url=image.data_url)


def create_tool(job: Job, tool: Tool, **options: Any) -> Any:
    # A time limit on a sync function is refused, so a tool that has one is async.
    function = tool.function(asynchronous=job.tool_timeout is not None, image=image_output)
    return profile_of(job).tool(function, timeout=job.tool_timeout, **options)


def create_agent(job: Job, **options: Any) -> Agent:
    profile = profile_of(job)
    defaults: dict[str, Any] = {
        "name": "Assistant",
        "instructions": job.instructions,
        "model": create_model(job, profile.client, profile.chat_model),
        "model_settings": model_settings(job),
        "tools": [create_tool(job, each) for each in job.tools],
    }
    return profile.agent(**defaults | options)


async def invoke(job: Job, agent: Agent, task: str | RunState[Any], **options: Any) -> Run:
    # Passing None would remove the limit, where leaving it out keeps the default.
    if job.max_calls:
        options["max_turns"] = job.max_calls
    profile = profile_of(job)
    if not job.stream:
        return Run(await profile.run(agent, task, **options))
    result = profile.run_streamed(agent, task, **options)
    job.canceller = result.cancel
    return Run(result, [event async for event in result.stream_events()])


def read(run: Run) -> Result:
    tokens = run.result.context_wrapper.usage
    usage = Usage(tokens.input_tokens, tokens.output_tokens)
    return Result(
        run.result.final_output, usage, returned=run.result, reachable={"events": run.events}
    )


async def run(job: Job) -> Result:
    return read(await invoke(job, create_agent(job), job.task))
