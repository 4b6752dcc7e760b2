from typing import Any


def llm_options() -> dict[str, Any]:
    """Further arguments of LLM."""
    options: dict[str, Any] = {}

    # fix: client-retries
    options["max_retries"] = 4

    return options


def agent_options() -> dict[str, Any]:
    """Further arguments of Agent."""
    options: dict[str, Any] = {}

    # fix: no-task-restart
    options["max_retry_limit"] = 0

    return options
