"""The model class for each API. The add-ons do not use this, and stay on Chat Completions."""

from typing import Any

from smolagents import Model

from wirebench_kit import Job

from common import create_model
from running import Profile


def model_for(job: Job, profile: Profile) -> Model:
    if job.settings.fallback_model:
        return router(job, job.settings.fallback_model)
    if job.api == "chat":
        return create_model(job, profile.openai_model, job.settings.retries)
    address = address_of(job, job.model)
    return profile.litellm_model(model_id=address.pop("model"), **address, **litellm_options(job))


def address_of(job: Job, name: str) -> dict[str, Any]:
    provider, url = {
        "chat": ("openai", job.base_url),
        "anthropic": ("anthropic", job.root_url),
        "gemini": ("gemini", f"{job.root_url}/v1beta"),
    }[job.api]
    return {"model": f"{provider}/{name}", "api_base": url, "api_key": job.api_key}


def litellm_options(job: Job) -> dict[str, Any]:
    options: dict[str, Any] = {"timeout": job.timeout}
    if job.settings.retries is not None:
        options["num_retries"] = job.settings.retries
    if budget := job.settings.thinking_budget:
        from smolagents import REMOVE_PARAMETER

        # With thinking on, Anthropic refuses a temperature and a forced tool call.
        options["thinking"] = {"type": "enabled", "budget_tokens": budget}
        options["tool_choice"] = REMOVE_PARAMETER
    else:
        options["temperature"] = job.temperature
    return options


def router(job: Job, fallback: str) -> Model:
    from smolagents import LiteLLMRouterModel

    # A router adds its callbacks to LiteLLM's global lists.
    job.reuse_process = False
    address = address_of(job, job.model)
    return LiteLLMRouterModel(
        model_id=job.model,
        model_list=[
            {"model_name": name, "litellm_params": address_of(job, name)}
            for name in (job.model, fallback)
        ],
        client_kwargs={"fallbacks": [{job.model: [fallback]}]},
        # It sends these two with each call, where None would override those in the list.
        api_base=address["api_base"],
        api_key=address["api_key"],
        **litellm_options(job),
    )
