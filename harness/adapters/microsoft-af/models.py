from collections.abc import Callable
from typing import Any

from agent_framework import BaseChatClient, FunctionInvocationConfiguration
from agent_framework.openai import OpenAIChatClient, OpenAIChatCompletionClient
from openai import AsyncOpenAI

from wirebench_kit import Job


def create_client(
    job: Job, build: Callable[..., BaseChatClient[Any]] | None
) -> BaseChatClient[Any]:
    """Not all clients take a timeout, so each is given the provider's own client, with one."""
    limits: FunctionInvocationConfiguration = {}
    if job.max_calls:
        # When the iterations run out, it makes one more call with tool_choice "none".
        limits["max_iterations"] = job.max_calls - 1
    settings: dict[str, Any] = {"model": job.model, "function_invocation_configuration": limits}

    if job.api == "anthropic":
        from agent_framework.anthropic import AnthropicClient
        from anthropic import AsyncAnthropic

        anthropic = AsyncAnthropic(base_url=job.root_url, api_key=job.api_key, timeout=job.timeout)
        return AnthropicClient(anthropic_client=anthropic, **settings)

    if job.api == "gemini":
        from agent_framework.gemini import GeminiChatClient
        from google.genai import Client, types

        http: dict[str, Any] = {"base_url": job.root_url, "timeout": round(job.timeout * 1000)}
        if build:
            return build(job.api_key, http, **settings)
        google = Client(api_key=job.api_key, http_options=types.HttpOptions(**http))
        return GeminiChatClient(client=google, **settings)

    openai = AsyncOpenAI(base_url=job.base_url, api_key=job.api_key, timeout=job.timeout)
    if job.api == "responses":
        return OpenAIChatClient(async_client=openai, **settings)
    return (build or OpenAIChatCompletionClient)(async_client=openai, **settings)
