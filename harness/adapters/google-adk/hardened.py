from google.adk.agents.run_config import RunConfig, ToolThreadPoolConfig
from google.adk.apps import App
from google.adk.features import FeatureName, override_feature_enabled
from google.adk.plugins import ReflectAndRetryModelPlugin, ReflectAndRetryToolPlugin


def harden_app(app: App) -> None:
    # fix: tool-errors
    app.plugins.append(ReflectAndRetryToolPlugin())

    # fix: malformed-calls
    app.plugins.append(ReflectAndRetryModelPlugin())

    # fix: argument-types
    override_feature_enabled(FeatureName.FUNCTION_TOOL_ARG_VALIDATION, True)


def harden_run(config: RunConfig) -> None:
    # fix: tool-threads
    config.tool_thread_pool_config = ToolThreadPoolConfig()

    # fix: call-limit
    config.max_llm_calls = min(config.max_llm_calls, 50)
