"""The model class for each API. Each provider's packages load only when a trial needs them."""

from collections.abc import Callable
from typing import Any

from google.adk.models import BaseLlm
from google.genai import types

from wirebench_kit import Job

# Takes the place of the API's model class.
Build = Callable[..., BaseLlm] | None


def create_model(job: Job, build: Build) -> BaseLlm:
    create = {"chat": lite_llm, "responses": responses, "anthropic": lite_llm, "gemini": gemini}
    model = create[job.api](job, job.model, build)
    if not job.settings.fallback_model:
        return model
    from google.adk.models import FallbackModel

    return FallbackModel(models=[model, create[job.api](job, job.settings.fallback_model, build)])


def retries_as(option: str, job: Job) -> dict[str, Any]:
    return {} if job.settings.retries is None else {option: job.settings.retries}


def gemini(job: Job, name: str, build: Build) -> BaseLlm:
    import httpx
    from google.adk.models import Gemini

    # ADK alone runs on httpx. The client would switch to aiohttp, which only LiteLLM brings here.
    http = types.HttpOptions(
        timeout=round(job.timeout * 1000),
        async_client_args={"transport": httpx.AsyncHTTPTransport()},
    )
    retries = job.settings.retries
    return (build or Gemini)(
        model=name,
        base_url=job.root_url,
        client_kwargs={"api_key": job.api_key, "http_options": http},
        retry_options=None if retries is None else types.HttpRetryOptions(attempts=retries + 1),
    )


def responses(job: Job, name: str, build: Build) -> BaseLlm:
    from google.adk.integrations.openai import OpenAIResponsesLlm
    from openai import AsyncOpenAI

    client = AsyncOpenAI(
        base_url=job.base_url,
        api_key=job.api_key,
        timeout=job.timeout,
        **retries_as("max_retries", job),
    )
    return (build or OpenAIResponsesLlm)(model=name, client=client)


def lite_llm(job: Job, name: str, build: Build) -> BaseLlm:
    # LiteLlm would import this during the first call, and block the event loop meanwhile.
    import litellm  # noqa: F401
    from google.adk.models.lite_llm import LiteLlm

    provider, url = ("openai", job.base_url) if job.api == "chat" else ("anthropic", job.root_url)
    return (build or LiteLlm)(
        model=f"{provider}/{name}",
        api_base=url,
        api_key=job.api_key,
        timeout=job.timeout,
        **retries_as("num_retries", job),
    )
