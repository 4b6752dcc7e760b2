from typing import Any

from langchain.agents.middleware import (
    ModelRefusalMiddleware,
    ModelRetryMiddleware,
    ToolErrorMiddleware,
)
from langchain_core.runnables import RunnableConfig
from langchain_openai.chat_models.base import OpenAIConnectionError, OpenAIStreamServerError


def model_settings(timeout: float) -> dict[str, Any]:
    """For ChatOpenAI(...)."""
    return {
        # fix: stream-usage
        "stream_usage": True,
        # fix: chunk-timeout
        "stream_chunk_timeout": timeout,
    }


def middleware() -> list[Any]:
    """For create_agent(middleware=...)."""
    return [
        # fix: tool-errors
        ToolErrorMiddleware(lambda error, _request: f"{type(error).__name__}: {error}"),
        # fix: refusals
        ModelRefusalMiddleware(),
        # fix: stream-retry
        ModelRetryMiddleware(
            retry_on=(OpenAIStreamServerError, OpenAIConnectionError), on_failure="error"
        ),
    ]


def config() -> RunnableConfig:
    """For agent.with_config(...)."""
    # fix: step-limit
    return {"recursion_limit": 100}
