from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from agent_framework import Agent, AgentResponse, Content, FunctionTool, tool

from wirebench_kit import ImageResult, Job, Result, Tool, Usage

from models import create_client

REUSE_PROCESS = True


async def run_agent(agent: Agent, message: Any, stream: bool, **options: Any) -> AgentResponse[Any]:
    response: AgentResponse[Any]
    if stream:
        updates = agent.run(message, stream=True, **options)
        async for _update in updates:
            pass
        response = await updates.get_final_response()
    else:
        response = await agent.run(message, **options)
    return response


@dataclass(frozen=True)
class Profile:
    """What builds each API's client, a tool and the agent, and what runs the agent."""

    clients: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    tool: Callable[..., Any] = tool
    agent: Callable[..., Agent] = Agent
    run: Callable[..., Awaitable[AgentResponse[Any]]] = run_agent


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        {"chat": hardened.chat_client, "gemini": hardened.gemini_client},
        hardened.create_tool,
        hardened.create_agent,
        partial(hardened.run_agent, request_timeout=job.timeout),
    )


def as_content(image: ImageResult) -> Content:
    return Content.from_data(image.data, image.media_type)


def declare(job: Job, tools: Sequence[Tool]) -> list[FunctionTool]:
    return [
        (tool if each.returns_image else profile_of(job).tool)(
            each.function(annotated=True, image=as_content),
            approval_mode="always_require" if each.gated else "never_require",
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
        "client": create_client(job, profile.clients.get(job.api)),
        "instructions": job.instructions,
        "tools": declare(job, job.tools),
        # The API version that Anthropic's SDK sends takes no temperature.
        "default_options": {} if job.api == "anthropic" else {"temperature": job.temperature},
    }
    options = defaults | options
    apply_settings(job, options)
    return profile.agent(**options)


async def ask(job: Job, agent: Agent, message: Any, **options: Any) -> AgentResponse[Any]:
    return await profile_of(job).run(agent, message, stream=job.stream, **options)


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
