from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from langchain.agents import create_agent
from langchain.tools import BaseTool, tool
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langchain_core.runnables import RunnableConfig
from langgraph.graph.state import CompiledStateGraph

from wirebench_kit import ImageResult, Job, Result, Tool, Usage

from models import create_model

REUSE_PROCESS = True

Agent = CompiledStateGraph[Any, Any, Any, Any]
State = dict[str, Any]

THREAD: RunnableConfig = {"configurable": {"thread_id": "1"}}
WEB_SEARCH = {"type": "web_search_20250305", "name": "web_search"}


def as_blocks(image: ImageResult) -> list[dict[str, str]]:
    return [{"type": "image", "base64": image.base64, "mime_type": image.media_type}]


def declare(tools: Sequence[Tool]) -> list[BaseTool]:
    return [tool(each.function(image=as_blocks)) for each in tools]


@dataclass(frozen=True)
class Profile:
    """What builds the model and the agent. None is the API's own model class."""

    model: Callable[..., Any] | None = None
    agent: Callable[..., Any] = create_agent


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    models: dict[str, Callable[..., Any]] = {
        "chat": hardened.openai_model,
        "responses": hardened.openai_model,
        "anthropic": hardened.anthropic_model,
        "gemini": hardened.gemini_model,
    }
    return Profile(models[job.api], partial(hardened.build_agent, api=job.api))


def chosen_middleware(job: Job, profile: Profile) -> Iterator[Any]:
    if name := job.settings.fallback_model:
        from langchain.agents.middleware import ModelFallbackMiddleware

        yield ModelFallbackMiddleware(create_model(job, name, profile.model))
    if job.settings.prompt_caching:
        from langchain_anthropic.middleware import AnthropicPromptCachingMiddleware

        yield AnthropicPromptCachingMiddleware()


def with_limits(job: Job, agent: Agent, steps_per_call: int) -> Agent:
    agent.step_timeout = job.tool_timeout
    if not job.max_calls:
        return agent
    # The limit counts graph steps: one for the model, one for the tools and one for each hook.
    return agent.with_config(recursion_limit=job.max_calls * steps_per_call)


def build_agent(job: Job, *middleware: Any, steps_per_call: int = 2, **options: Any) -> Agent:
    profile = profile_of(job)
    defaults: dict[str, Any] = {"system_prompt": job.instructions, "tools": declare(job.tools)}
    options = defaults | options
    if job.settings.web_search:
        options["tools"] = [*options["tools"], WEB_SEARCH]
    agent = profile.agent(
        create_model(job, job.model, profile.model),
        middleware=[*middleware, *chosen_middleware(job, profile)],
        **options,
    )
    return with_limits(job, agent, steps_per_call)


def said(message: str) -> State:
    return {"messages": [{"role": "user", "content": message}]}


async def invoke(
    job: Job, agent: Agent, request: object, counter: UsageMetadataCallbackHandler
) -> State:
    config: RunnableConfig = {**THREAD, "callbacks": [counter]}
    if not job.stream:
        return await agent.ainvoke(request, config)
    parts = agent.astream(request, config, stream_mode=["messages", "values"], version="v2")
    states: list[State] = [part["data"] async for part in parts if part["type"] == "values"]
    return states[-1]


def result_of(state: State, counter: UsageMetadataCallbackHandler) -> Result:
    totals = counter.usage_metadata.values()
    usage = Usage(sum(t["input_tokens"] for t in totals), sum(t["output_tokens"] for t in totals))
    last = state["messages"][-1]
    # A reply that had no finish reason lacks the key.
    reason = {"finish_reason": last.response_metadata.get("normalized_finish_reason")}
    return Result(last.text, usage if totals else None, returned=state, reachable=reason)


async def ask(job: Job, agent: Agent, message: str) -> Result:
    counter = UsageMetadataCallbackHandler()
    return result_of(await invoke(job, agent, said(message), counter), counter)


async def run(job: Job) -> Result:
    return await ask(job, build_agent(job), job.task)
