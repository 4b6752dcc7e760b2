from typing import Any

from agents import ModelSettings, RunConfig

# fix: unknown-tools
# Pass this to Runner.run as run_config.
RUN_CONFIG = RunConfig(tool_not_found_behavior="return_error_to_model")

# fix: stream-usage
# Add this to the agent's model_settings.
SETTINGS = ModelSettings(include_usage=True)

# fix: replay-reasoning
# Pass this to OpenAIChatCompletionsModel.
MODEL_OPTIONS: dict[str, Any] = {"should_replay_reasoning_content": lambda _context: True}
