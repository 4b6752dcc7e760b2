import asyncio
from typing import Any

# LiteLlm would import this during the first call, where the import figure would miss it.
import litellm  # noqa: F401
from google.adk import Agent, Event, Runner
from google.adk.agents import RunConfig
from google.adk.agents.invocation_context import LlmCallsLimitExceededError
from google.adk.agents.run_config import StreamingMode
from google.adk.models import BaseLlm
from google.adk.models.lite_llm import LiteLlm
from google.adk.sessions import BaseSessionService, InMemorySessionService
from google.genai import types
from openai import AsyncOpenAI

from wirebench_kit import Job, Result, Usage

APP, USER, SESSION = "app", "user", "session"


def create_model(job: Job) -> BaseLlm:
    if job.mode == "responses":
        from google.adk.integrations.openai import OpenAIResponsesLlm

        client = AsyncOpenAI(base_url=job.base_url, api_key=job.api_key, timeout=job.timeout)
        return OpenAIResponsesLlm(model=job.model, client=client)
    return LiteLlm(
        model=f"openai/{job.model}", api_base=job.base_url, api_key=job.api_key, timeout=job.timeout
    )


def create_agent(job: Job, **options: Any) -> Agent:
    config = types.GenerateContentConfig(temperature=job.temperature)
    if job.force_tool:
        forced = types.FunctionCallingConfig(mode=types.FunctionCallingConfigMode.ANY)
        config.tool_config = types.ToolConfig(function_calling_config=forced)
    defaults: dict[str, Any] = {
        "name": "assistant",
        "instruction": job.instructions,
        "tools": [each.function() for each in job.tools],
        "generate_content_config": config,
        "timeout": job.tool_timeout,
    }
    return Agent(model=create_model(job), **defaults | options)


def create_runner(root: Any, sessions: BaseSessionService | None = None) -> Runner:
    return Runner(
        app_name=APP,
        agent=root,
        session_service=sessions or InMemorySessionService(),
        auto_create_session=True,
    )


async def send(job: Job, runner: Runner, message: str | list[types.Part]) -> list[Event]:
    config = RunConfig(max_llm_calls=job.max_calls) if job.max_calls else RunConfig()
    if job.mode == "stream":
        config.streaming_mode = StreamingMode.SSE
    abort = asyncio.Event()
    job.canceller = abort.set
    events = runner.run_async(
        user_id=USER,
        session_id=SESSION,
        new_message=types.UserContent(message),
        run_config=config,
        abort_signal=abort,
    )
    # Partial events are repeated by a whole one, which is what the session keeps.
    return [event async for event in events if not event.partial]


def result_of(events: list[Event]) -> Result:
    # There is no result object: the answer, the status and the usage are all read from events.
    final = next((event for event in reversed(events) if event.is_final_response()), None)
    parts = final and final.content and final.content.parts
    counts = [event.usage_metadata for event in events if event.usage_metadata]
    usage = Usage(
        sum(count.prompt_token_count or 0 for count in counts),
        sum(count.candidates_token_count or 0 for count in counts),
    )
    errors = [event for event in events if event.error_code]
    error = f"{errors[-1].error_code}: {errors[-1].error_message}" if errors else None
    failed = bool(final and final.error_code)
    return Result(
        "".join(part.text or "" for part in parts if not part.thought) if parts else None,
        usage=usage if counts else None,
        failure=error if failed else None,
        hint=None if failed else error,
    )


async def run(job: Job) -> Result:
    return result_of(await send(job, create_runner(create_agent(job)), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, LlmCallsLimitExceededError)
