"""Options of the framework that a scenario sets."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Settings:
    """One that is None or False keeps the framework's default."""

    retries: int | None
    """How often a failed request is sent again."""
    history_window: int | None
    """How many of the latest messages are kept."""
    fallback_model: str | None
    """The model to ask, on the same API, when the first one fails."""
    thinking_budget: int | None
    """Turns extended thinking on, with this many tokens."""
    prompt_caching: bool
    web_search: bool
    """Offers the provider's own web search tool."""

    @staticmethod
    def read(wire: dict[str, Any]) -> "Settings":
        return Settings(
            retries=wire.get("retries"),
            history_window=wire.get("historyWindow"),
            fallback_model=wire.get("fallbackModel"),
            thinking_budget=wire.get("thinkingBudget"),
            prompt_caching=wire.get("promptCaching", False),
            web_search=wire.get("webSearch", False),
        )
