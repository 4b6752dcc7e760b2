from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from agent_framework import Agent, AgentResponse, Content, FunctionTool, tool

from wirebench_kit import ImageResult, Job, Result, Tool, Usage

from models import create_client

REUSE_PROCESS = True


@dataclass(frozen=True)
class Profile:
    """What a profile adds to the client, and to each tool, agent and run."""

    chat_hooks: dict[str, Any] = field(default_factory=dict)
    gemini_http: dict[str, Any] = field(default_factory=dict)
    chat_options: dict[str, Any] = field(default_factory=dict)
    result_parser: Callable[[Any], str] | None = None
    middleware: list[Any] | None = None
    deadline: Callable[[float], AbstractAsyncContextManager[Any]] = nullcontext


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        chat_hooks=hardened.CHAT_HOOKS,
        gemini_http=hardened.GEMINI_HTTP,
        chat_options=hardened.RESPONSES_OPTIONS if job.api == "responses" else {},
        result_parser=hardened.as_text,
        middleware=hardened.middleware(),
        deadline=hardened.deadline,
    )


def as_content(image: ImageResult) -> Content:
    return Content.from_data(image.data, image.media_type)


def declare(job: Job, tools: Sequence[Tool]) -> list[FunctionTool]:
    return [
        tool(
            each.function(annotated=True, image=as_content),
            approval_mode="always_require" if each.gated else "never_require",
            result_parser=None if each.returns_image else profile_of(job).result_parser,
        )
        for each in tools
    ]


def apply_settings(job: Job, options: dict[str, Any]) -> None:
    """Adds the scenario's settings to an Agent's arguments."""
    chat = options["default_options"]
    if job.force_tool:
        chat["tool_choice"] = "required"
    if window := job.settings.history_window:
        from agent_framework import TruncationStrategy

        options["compaction_strategy"] = TruncationStrategy(max_n=window, compact_to=window)
    if budget := job.settings.thinking_budget:
        chat["thinking"] = {"type": "enabled", "budget_tokens": budget}
        # The default of 1,024 has to hold the thinking too.
        chat["max_tokens"] = budget + 1024
    if job.settings.prompt_caching:
        block = {"type": "text", "text": options.pop("instructions")}
        chat["instructions"] = [block | {"cache_control": {"type": "ephemeral"}}]
    if job.settings.web_search:
        options["tools"] = [*options["tools"], options["client"].get_web_search_tool()]


def create_agent(job: Job, **options: Any) -> Agent:
    profile = profile_of(job)
    defaults: dict[str, Any] = {
        "client": create_client(job, profile.chat_hooks, profile.gemini_http),
        "instructions": job.instructions,
        "tools": declare(job, job.tools),
        # The API version that Anthropic's SDK sends takes no temperature.
        "default_options": {} if job.api == "anthropic" else {"temperature": job.temperature},
        "middleware": profile.middleware,
    }
    options = defaults | options
    options["default_options"] |= profile.chat_options
    apply_settings(job, options)
    return Agent(**options)


async def ask(job: Job, agent: Agent, message: Any, **options: Any) -> AgentResponse[Any]:
    response: AgentResponse[Any]
    async with profile_of(job).deadline(job.timeout):
        if job.stream:
            stream = agent.run(message, stream=True, **options)
            async for _update in stream:
                pass
            response = await stream.get_final_response()
        else:
            response = await agent.run(message, **options)
    return response


def total(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def result_of(job: Job, *responses: AgentResponse[Any]) -> Result:
    """The last response's text, with the usage of them all."""
    last = responses[-1]
    counts = [response.usage_details for response in responses if response.usage_details]
    usage = Usage(
        total([count.get("input_token_count") for count in counts]),
        total([count.get("output_token_count") for count in counts]),
    )
    # The quickstart's stream loop reads only text. The response takes a further call.
    if job.stream:
        return Result(last.text, usage, reachable={"final_response": last})
    return Result(last.text, usage, returned=last)


async def run(job: Job) -> Result:
    return result_of(job, await ask(job, create_agent(job), job.task))
