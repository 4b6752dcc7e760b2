from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from agents import (
    Agent,
    ModelSettings,
    RunConfig,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    StreamEvent,
    ToolOutputImage,
    function_tool,
)

from wirebench_kit import ImageResult, Job, Result, Tool, Usage

from models import LITELLM_APIS, create_model, model_settings

REUSE_PROCESS = True


@dataclass(frozen=True)
class Run:
    result: RunResult | RunResultStreaming
    events: list[StreamEvent] = field(default_factory=list)


@dataclass(frozen=True)
class Profile:
    """What a profile adds to the model, the tools, the agent and each run."""

    http_client: Callable[[], Any] = lambda: None
    chat_model_options: dict[str, Any] = field(default_factory=dict)
    tool_options: dict[str, Any] = field(default_factory=dict)
    settings: ModelSettings | None = None
    run_config: RunConfig | None = None


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        hardened.http_client,
        hardened.model_options(),
        hardened.tool_options(),
        hardened.model_settings(bridged=job.api in LITELLM_APIS),
        hardened.run_config(),
    )


def image_output(image: ImageResult) -> ToolOutputImage:
    return ToolOutputImage(image_url=image.data_url)


def create_tool(job: Job, tool: Tool, **options: Any) -> Any:
    # A time limit on a sync function is refused, so a tool that has one is async.
    function = tool.function(asynchronous=job.tool_timeout is not None, image=image_output)
    return function_tool(
        function, timeout=job.tool_timeout, **profile_of(job).tool_options | options
    )


def create_agent(job: Job, **options: Any) -> Agent:
    profile = profile_of(job)
    defaults: dict[str, Any] = {
        "name": "Assistant",
        "instructions": job.instructions,
        "model": create_model(job, profile.http_client, profile.chat_model_options),
        "model_settings": model_settings(job).resolve(profile.settings),
        "tools": [create_tool(job, each) for each in job.tools],
    }
    return Agent(**defaults | options)


async def invoke(job: Job, agent: Agent, task: str | RunState[Any], **options: Any) -> Run:
    # Passing None would remove the limit, where leaving it out keeps the default.
    if job.max_calls:
        options["max_turns"] = job.max_calls
    options["run_config"] = profile_of(job).run_config
    if not job.stream:
        return Run(await Runner.run(agent, task, **options))
    result = Runner.run_streamed(agent, task, **options)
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
