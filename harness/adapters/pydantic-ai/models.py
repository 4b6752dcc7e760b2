from collections.abc import Callable

from pydantic_ai import ModelSettings
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
from pydantic_ai.providers.openai import OpenAIProvider

from wirebench_kit import Job


def create_model(job: Job, name: str, chat_model: Callable[..., OpenAIChatModel]) -> Model:
    if job.api == "anthropic":
        from pydantic_ai.models.anthropic import AnthropicModel, AnthropicModelSettings
        from pydantic_ai.providers.anthropic import AnthropicProvider

        # The API version that this SDK sends takes no temperature.
        claude = AnthropicModelSettings()
        if budget := job.settings.thinking_budget:
            claude["anthropic_thinking"] = {"type": "enabled", "budget_tokens": budget}
        anthropic = AnthropicProvider(base_url=job.root_url, api_key=job.api_key)
        return AnthropicModel(name, provider=anthropic, settings=claude)

    settings = ModelSettings()
    if job.temperature is not None:
        settings["temperature"] = job.temperature
    if job.api == "gemini":
        from pydantic_ai.models.google import GoogleModel
        from pydantic_ai.providers.google import GoogleProvider

        google = GoogleProvider(base_url=job.root_url, api_key=job.api_key)
        return GoogleModel(name, provider=google, settings=settings)

    openai = OpenAIProvider(base_url=job.base_url, api_key=job.api_key)
    model = OpenAIResponsesModel if job.api == "responses" else chat_model
    return model(name, provider=openai, settings=settings)
