from typing import Any

from smolagents import REMOVE_PARAMETER

# Keyword arguments for OpenAIServerModel.
MODEL_SETTINGS: dict[str, Any] = {}

# fix: no-second-retry-layer
MODEL_SETTINGS["retry"] = False

# fix: no-stop-parameter
MODEL_SETTINGS["stop"] = REMOVE_PARAMETER
