from collections.abc import Callable
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from wirebench_kit import Job


def create_model(job: Job, name: str, build: Callable[..., BaseChatModel] | None) -> BaseChatModel:
    """`build` takes the place of the API's model class."""
    options: dict[str, Any] = {
        "model": name,
        "api_key": SecretStr(job.api_key),
        "temperature": job.temperature,
        "timeout": job.timeout,
    }
    if job.settings.retries is not None:
        options["max_retries"] = job.settings.retries

    if job.api == "anthropic":
        from langchain_anthropic import ChatAnthropic

        if budget := job.settings.thinking_budget:
            options["thinking"] = {"type": "enabled", "budget_tokens": budget}
            del options["temperature"]
        forced = {"tool_choice": {"type": "any"}} if job.force_tool else {}
        return (build or ChatAnthropic)(base_url=job.root_url, model_kwargs=forced, **options)

    if job.api == "gemini":
        from langchain_google_genai import ChatGoogleGenerativeAI

        return (build or ChatGoogleGenerativeAI)(base_url=job.root_url, **options)

    return (build or ChatOpenAI)(
        base_url=job.base_url,
        use_responses_api=job.api == "responses",
        model_kwargs={"tool_choice": "required"} if job.force_tool else {},
        **options,
    )
