from typing import Any

# LiteLlm would import this during the first call, where the import figure would miss it.
import litellm  # noqa: F401
from google.adk import Agent, Event, Runner
from google.adk.agents import RunConfig
from google.adk.agents.invocation_context import LlmCallsLimitExceededError
from google.adk.models.lite_llm import LiteLlm
from google.adk.sessions import BaseSessionService, InMemorySessionService
from google.genai import types

from wirebench_kit import Job, Result, Usage

APP, USER, SESSION = "app", "user", "session"


def create_agent(job: Job, **options: Any) -> Agent:
    model = LiteLlm(
        model=f"openai/{job.model}",
        api_base=job.base_url,
        api_key=job.api_key,
        timeout=job.timeout,
    )
    defaults: dict[str, Any] = {
        "name": "assistant",
        "instruction": job.instructions,
        "tools": [each.function() for each in job.tools],
        "generate_content_config": types.GenerateContentConfig(temperature=job.temperature),
    }
    return Agent(model=model, **defaults | options)


def create_runner(root: Any, sessions: BaseSessionService | None = None) -> Runner:
    return Runner(
        app_name=APP,
        agent=root,
        session_service=sessions or InMemorySessionService(),
        auto_create_session=True,
    )


async def send(job: Job, runner: Runner, message: str | list[types.Part]) -> list[Event]:
    config = RunConfig(max_llm_calls=job.max_calls) if job.max_calls else RunConfig()
    events = runner.run_async(
        user_id=USER, session_id=SESSION, new_message=types.UserContent(message), run_config=config
    )
    return [event async for event in events]


def result_of(events: list[Event]) -> Result:
    # There is no result object: the answer, the status and the usage are all read from events.
    final = next((event for event in reversed(events) if event.is_final_response()), None)
    parts = final and final.content and final.content.parts
    counts = [event.usage_metadata for event in events if event.usage_metadata]
    return Result(
        "".join(part.text or "" for part in parts if not part.thought) if parts else None,
        usage=Usage(
            sum(count.prompt_token_count or 0 for count in counts),
            sum(count.candidates_token_count or 0 for count in counts),
        ),
        failure=f"{final.error_code}: {final.error_message}"
        if final and final.error_code
        else None,
    )


async def run(job: Job) -> Result:
    return result_of(await send(job, create_runner(create_agent(job)), job.task))


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, LlmCallsLimitExceededError)
