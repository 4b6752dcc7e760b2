"""The model class for each API, and the settings that a scenario asks of it."""

from collections.abc import Callable

from agents import Model, ModelSettings, OpenAIResponsesModel
from openai import AsyncOpenAI
from openai.types.shared import Reasoning

from wirebench_kit import Job

LITELLM_APIS = ("anthropic", "gemini")


def create_model(
    job: Job, create_client: Callable[..., AsyncOpenAI], chat_model: Callable[..., Model]
) -> Model:
    if job.api in LITELLM_APIS:
        from agents.extensions.models.litellm_model import LitellmModel

        url = f"{job.root_url}/v1beta" if job.api == "gemini" else job.root_url
        return LitellmModel(f"{job.api}/{job.model}", base_url=url, api_key=job.api_key)
    client = create_client(base_url=job.base_url, api_key=job.api_key)
    if job.api == "responses":
        return OpenAIResponsesModel(job.model, client)
    return chat_model(job.model, client)


def model_settings(job: Job) -> ModelSettings:
    settings = ModelSettings(
        temperature=job.temperature,
        timeout=job.timeout,
        tool_choice="required" if job.force_tool else None,
    )
    if job.settings.retries is not None:
        from agents import ModelRetrySettings, retry_policies

        # Without a policy, max_retries retries nothing. This is the one in the guide.
        policy = retry_policies.any(
            retry_policies.provider_suggested(),
            retry_policies.retry_after(),
            retry_policies.network_error(),
            retry_policies.http_status([408, 409, 429, 500, 502, 503, 504]),
        )
        settings.retry = ModelRetrySettings(max_retries=job.settings.retries, policy=policy)
    if budget := job.settings.thinking_budget:
        # It sends thinking blocks back only when an effort is set. LiteLLM makes that a budget.
        settings.temperature = None
        settings.reasoning = Reasoning(
            effort="low" if budget <= 1024 else "medium" if budget <= 2048 else "high"
        )
    return settings
