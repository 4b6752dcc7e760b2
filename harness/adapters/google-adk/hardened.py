import base64
import inspect
import re
from collections.abc import AsyncIterator
from typing import Any

from google.adk import Event, Runner
from google.adk.agents.run_config import RunConfig, ToolThreadPoolConfig
from google.adk.apps import App
from google.adk.features import FeatureName, override_feature_enabled
from google.adk.models import Gemini, LlmResponse
from google.adk.models.lite_llm import LiteLlm, LiteLLMClient
from google.adk.plugins import BasePlugin, ReflectAndRetryModelPlugin, ReflectAndRetryToolPlugin
from google.adk.tools import BaseTool, FunctionTool
from google.genai.types import FinishReason, HttpRetryOptions, Part

# "chat" (Chat Completions), "responses", "anthropic" or "gemini".
Api = str


# fix: empty-replies
class FlagEmptyReplies(BasePlugin):
    async def after_model_callback(self, *, llm_response: LlmResponse, **_: Any) -> None:
        parts = llm_response.content and llm_response.content.parts
        if not (parts or llm_response.partial or llm_response.error_code):
            llm_response.error_code = "MODEL_RETURNED_NO_CONTENT"


# fix: nameless-calls
class FlagNamelessCalls(BasePlugin):
    async def after_model_callback(self, *, llm_response: LlmResponse, **_: Any) -> None:
        calls = [] if llm_response.partial else llm_response.get_function_calls()
        if not all(call.name for call in calls):
            llm_response.finish_reason = FinishReason.MALFORMED_FUNCTION_CALL
            llm_response.error_code = llm_response.finish_reason


# fix: distinct-ids
class NumberCalls(BasePlugin):
    async def after_model_callback(self, *, llm_response: LlmResponse, **_: Any) -> None:
        calls = [] if llm_response.partial else llm_response.get_function_calls()
        if len({call.id for call in calls}) < len(calls):
            for index, call in enumerate(calls):
                call.id = call.id and f"{call.id}_{index}"


# fix: unknown-arguments
class CheckArguments(BasePlugin):
    async def before_tool_callback(
        self, *, tool: BaseTool, tool_args: dict[str, Any], **_: Any
    ) -> dict[str, Any] | None:
        if not isinstance(tool, FunctionTool):
            return None
        unknown = sorted(tool_args.keys() - inspect.signature(tool.func).parameters.keys())
        return {"error": f"Unknown arguments: {unknown}"} if unknown else None


# fix: cut-streams
class FlagCutStreams(BasePlugin):
    async def after_model_callback(self, *, llm_response: LlmResponse, **_: Any) -> None:
        if llm_response.partial or llm_response.error_code:
            return
        # OpenAIResponsesLlm fills in STOP, but has the usage only from the stream's last event.
        if not (llm_response.finish_reason and llm_response.usage_metadata):
            llm_response.error_code = "STREAM_ENDED_EARLY"


# fix: read-output-items
class ReadOutputItems(BasePlugin):
    async def after_model_callback(self, *, llm_response: LlmResponse, **_: Any) -> None:
        response = (llm_response.custom_metadata or {}).get("openai_response", {})
        parts = (llm_response.content and llm_response.content.parts) or []
        for item in response.get("output", []):
            for content in item.get("content") or []:
                if content["type"] == "refusal":
                    llm_response.error_code = "REFUSAL"
                    llm_response.error_message = content["refusal"]
                elif item.get("phase") == "commentary":
                    parts[:] = [part for part in parts if part.text != content["text"]]


# fix: mcp-images
class SendMcpImages(BasePlugin):
    async def after_tool_callback(self, *, result: Any, **_: Any) -> dict[str, Any] | None:
        blocks = result.get("content") if isinstance(result, dict) else None
        for index, block in enumerate(blocks if isinstance(blocks, list) else []):
            if isinstance(block, dict) and block.get("type") == "image":
                data = base64.b64decode(block["data"])
                result["content"][index] = Part.from_bytes(data=data, mime_type=block["mimeType"])
        return None


# fix: check-ending
class CheckEnding(LiteLLMClient):
    async def acompletion(self, model: Any, messages: Any, tools: Any, **kwargs: Any) -> Any:
        reply: Any = await super().acompletion(model, messages, tools, **kwargs)
        if kwargs.get("stream"):
            # Some compatible servers leave the reason out of a whole stream. Anthropic does not.
            return self.to_the_end(reply) if model.startswith("anthropic/") else reply
        for choice in reply.choices:
            fields = getattr(choice, "provider_specific_fields", None) or {}
            if fields.get("native_finish_reason") == "error":
                raise ValueError("The reply ended with the finish reason error.")
        return reply

    async def to_the_end(self, stream: Any) -> AsyncIterator[Any]:
        async for chunk in stream:
            yield chunk
        if stream.received_finish_reason is None:
            raise ValueError("The stream ended with no finish reason.")


def lite_llm(**options: Any) -> LiteLlm:
    """Use in place of LiteLlm."""
    return LiteLlm(
        # fix: check-ending
        llm_client=CheckEnding(),
        **options,
    )


def gemini(retry_options: HttpRetryOptions | None = None, **options: Any) -> Gemini:
    """Use in place of Gemini."""
    return Gemini(
        # fix: gemini-retries
        retry_options=retry_options or HttpRetryOptions(attempts=3, initial_delay=2),
        **options,
    )


def create_app(name: str, root_agent: Any, api: Api, request_timeout: float) -> App:
    """Use in place of App, with your own agent. Give the result to Runner as its app."""
    # fix: run-deadline
    root_agent.timeout = 5 * request_timeout

    # fix: argument-types
    override_feature_enabled(FeatureName.FUNCTION_TOOL_ARG_VALIDATION, True)

    return App(
        name=name,
        root_agent=root_agent,
        plugins=[
            FlagEmptyReplies("empty"),
            FlagNamelessCalls("names"),
            NumberCalls("ids"),
            CheckArguments("arguments"),
            SendMcpImages("images"),
            *([FlagCutStreams("cuts")] if api in ("gemini", "responses") else []),
            *([ReadOutputItems("items")] if api == "responses" else []),
            # fix: tool-errors
            ReflectAndRetryToolPlugin(),
            # fix: malformed-calls, nameless-calls
            # This comes last, so that it sees what other plugins flag.
            ReflectAndRetryModelPlugin(),
        ],
    )


def run_async(runner: Runner, run_config: RunConfig, **options: Any) -> AsyncIterator[Event]:
    """Use in place of runner.run_async. With no settings of your own, pass RunConfig()."""
    # fix: tool-threads
    run_config.tool_thread_pool_config = ToolThreadPoolConfig()

    # fix: call-limit
    run_config.max_llm_calls = min(run_config.max_llm_calls, 50)

    return runner.run_async(run_config=run_config, **options)


async def mcp_toolset(name: str, connection_params: Any) -> Any:
    """Use in place of McpToolset, with a short name for the server."""
    from google.adk.tools.mcp_tool import McpToolset

    toolset = McpToolset(
        connection_params=connection_params,
        # fix: prefix-mcp-tools
        tool_name_prefix=name,
    )

    # fix: mcp-tool-names
    def respell(tool: BaseTool, _context: Any = None) -> bool:
        tool.name = re.sub(r"[^A-Za-z0-9_-]", "_", tool.name)[: 63 - len(name)]
        return True

    # fix: mcp-tool-names
    toolset.tool_filter = respell  # type: ignore[assignment]

    # fix: require-mcp-tools
    await toolset.get_tools()

    return toolset
