import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from google.adk import Agent, Event, Runner
from google.adk.agents import RunConfig
from google.adk.agents.run_config import StreamingMode
from google.adk.apps import App
from google.adk.sessions import BaseSessionService, InMemorySessionService
from google.adk.workflow import node
from google.genai import types

from wirebench_kit import ImageResult, Job, Result, Tool, Usage
from wirebench_kit.report import keep_delivered

from models import create_model

REUSE_PROCESS = True

APP, USER, SESSION = "app", "user", "session"


@dataclass(frozen=True)
class Profile:
    """What builds each API's model and the app, and what starts a run."""

    models: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    app: Callable[..., App] = App
    run_async: Callable[..., AsyncIterator[Event]] = Runner.run_async


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        {"chat": hardened.lite_llm, "anthropic": hardened.lite_llm, "gemini": hardened.gemini},
        partial(hardened.create_app, api=job.api, request_timeout=job.timeout),
        hardened.run_async,
    )


def image_part(image: ImageResult) -> types.Part:
    return types.Part.from_bytes(data=image.data, mime_type=image.media_type)


def declare(tool: Tool) -> Callable[..., Any]:
    return tool.function(image=image_part)


def create_agent(job: Job, **options: Any) -> Agent:
    config = types.GenerateContentConfig(temperature=job.temperature)
    if budget := job.settings.thinking_budget:
        config.temperature = None
        config.thinking_config = types.ThinkingConfig(thinking_budget=budget)
    if job.force_tool:
        forced = types.FunctionCallingConfig(mode=types.FunctionCallingConfigMode.ANY)
        config.tool_config = types.ToolConfig(function_calling_config=forced)
    defaults: dict[str, Any] = {
        "name": "assistant",
        "instruction": job.instructions,
        "tools": [declare(each) for each in job.tools],
        "generate_content_config": config,
    }
    if job.tool_timeout:
        defaults["tools"] = [node(each, timeout=job.tool_timeout) for each in defaults["tools"]]
    model = create_model(job, profile_of(job).models.get(job.api))
    return Agent(model=model, **defaults | options)


@dataclass(frozen=True)
class Chat:
    """A runner, and the settings of each of its runs."""

    runner: Runner
    config: RunConfig


def create_chat(job: Job, root: Any, sessions: BaseSessionService | None = None) -> Chat:
    app = profile_of(job).app(name=APP, root_agent=root)
    if job.settings.prompt_caching:
        from google.adk.agents.context_cache_config import ContextCacheConfig

        app.context_cache_config = ContextCacheConfig()
    config = RunConfig(max_llm_calls=job.max_calls) if job.max_calls else RunConfig()
    if window := job.settings.history_window:
        from google.adk.sessions.base_session_service import GetSessionConfig

        config.get_session_config = GetSessionConfig(num_recent_events=window)
    if job.stream:
        config.streaming_mode = StreamingMode.SSE
    sessions = sessions or InMemorySessionService()
    return Chat(Runner(app=app, session_service=sessions, auto_create_session=True), config)


async def send(job: Job, chat: Chat, message: str | list[types.Part]) -> list[Event]:
    abort = asyncio.Event()
    job.canceller = abort.set
    events = profile_of(job).run_async(
        chat.runner,
        user_id=USER,
        session_id=SESSION,
        new_message=types.UserContent(message),
        run_config=chat.config.model_copy(),
        abort_signal=abort,
    )
    given: list[Event] = []
    try:
        async for event in events:
            # Partial events are repeated by a whole one, which is what the session keeps.
            if not event.partial:
                given.append(event)
    except Exception as error:
        # ADK also reports errors in events. The one that only repeats this error is left out.
        told = [each for each in given if each.error_code not in (None, type(error).__name__)]
        fields = {"error_code", "error_message"}
        keep_delivered(error, [each.model_dump(include=fields) for each in told])
        raise
    return given


def total(counts: list[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def result_of(job: Job, events: list[Event]) -> Result:
    # There is no result object: the quickstart reads its answer from the final event.
    final = next((event for event in reversed(events) if event.is_final_response()), None)
    parts = final and final.content and final.content.parts
    counts = [event.usage_metadata for event in events if event.usage_metadata]
    written = [count.candidates_token_count for count in counts]
    if job.api == "gemini":
        # Only here is thinking counted apart from the rest of the reply.
        written += [count.thoughts_token_count for count in counts]
    usage = Usage(total([count.prompt_token_count for count in counts]), total(written))
    return Result(
        "".join(part.text or "" for part in parts if not part.thought) if parts else None,
        usage=usage,
        returned=final,
        reachable={"events": events},
    )


async def run(job: Job) -> Result:
    return result_of(job, await send(job, create_chat(job, create_agent(job)), job.task))
