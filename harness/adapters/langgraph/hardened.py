import json
import re
from collections.abc import Sequence
from typing import Any

import httpx2
from langchain.agents import create_agent
from langchain.agents.middleware import (
    ModelRefusalMiddleware,
    ModelRequest,
    ModelResponse,
    ModelRetryMiddleware,
    ToolCallRequest,
    ToolErrorMiddleware,
    wrap_model_call,
    wrap_tool_call,
)
from langchain.agents.structured_output import (
    AutoStrategy,
    StructuredOutputValidationError,
    ToolStrategy,
)
from langchain.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langchain_core.language_models import BaseChatModel
from langchain_openai import ChatOpenAI
from langchain_openai.chat_models.base import OpenAIConnectionError, OpenAIStreamServerError

# "chat" (Chat Completions), "responses", "anthropic" or "gemini".
Api = str


# fix: finish-reason
@wrap_model_call
async def check_finish(request: ModelRequest, handler: Any) -> Any:
    response = await handler(request)
    metadata = response.result[0].response_metadata
    reason = metadata.get("normalized_finish_reason")
    if reason in ("length", "content_filter", "refusal"):
        raise RuntimeError(f"The model's reply ended with: {reason}")
    if metadata.get("finish_reason") == "error":
        raise RuntimeError("The model's reply ended with an error.")
    return response


# fix: unusable-replies
def is_usable(reply: AIMessage, request: ModelRequest) -> bool:
    if reply.tool_calls:
        known = {getattr(tool, "name", None) for tool in request.tools}
        others = {call["name"] for call in reply.tool_calls} - known
        return all(re.fullmatch(r"[\w-]+", name or "") for name in others)
    return bool(reply.text) and not reply.invalid_tool_calls


# fix: unusable-replies
@wrap_model_call
async def ask_again(request: ModelRequest, handler: Any) -> Any:
    response = await handler(request)
    if is_usable(response.result[0], request):
        return response
    note = HumanMessage("Error: your reply was empty, or its tool call was not valid. Try again.")
    response = await handler(request.override(messages=[*request.messages, note]))
    if not is_usable(response.result[0], request):
        raise RuntimeError("The model's reply was twice empty or not a valid tool call.")
    return ModelResponse([note, *response.result], response.structured_response)


# fix: open-calls
@wrap_model_call
async def close_open_calls(request: ModelRequest, handler: Any) -> Any:
    answered = {each.tool_call_id for each in request.messages if isinstance(each, ToolMessage)}
    messages: list[AnyMessage] = []
    for message in request.messages:
        messages.append(message)
        for call in message.tool_calls if isinstance(message, AIMessage) else []:
            if call["id"] not in answered:
                messages.append(ToolMessage("No result was recorded.", tool_call_id=call["id"]))
    return await handler(request.override(messages=messages))


# fix: call-ids
@wrap_model_call
async def fill_call_ids(request: ModelRequest, handler: Any) -> Any:
    response = await handler(request)
    for index, call in enumerate(response.result[0].tool_calls):
        call["id"] = call["id"] or f"call_{len(request.messages)}_{index}"
    return response


# fix: unknown-arguments
@wrap_tool_call
async def check_arguments(request: ToolCallRequest, handler: Any) -> Any:
    call = request.tool_call
    if request.tool and (unknown := sorted(call["args"].keys() - request.tool.args.keys())):
        return ToolMessage(f"Unknown arguments: {unknown}", tool_call_id=call["id"], status="error")
    return await handler(request)


# fix: empty-lists
@wrap_tool_call
async def spell_empty_list(request: ToolCallRequest, handler: Any) -> Any:
    result = await handler(request)
    if isinstance(result, ToolMessage) and result.content == []:
        result.content = "[]"
    return result


# fix: mcp-structured-content
@wrap_tool_call
async def show_structured_content(request: ToolCallRequest, handler: Any) -> Any:
    result = await handler(request)
    if isinstance(result, ToolMessage) and not result.content:
        artifact = result.artifact if isinstance(result.artifact, dict) else {}
        if "structured_content" in artifact:
            result.content = json.dumps(artifact["structured_content"])
    return result


# fix: output-as-tool
@wrap_model_call
async def ask_for_output_as_tool(request: ModelRequest, handler: Any) -> Any:
    try:
        return await handler(request)
    except StructuredOutputValidationError:
        if not isinstance(request.response_format, AutoStrategy):
            raise
        strategy = ToolStrategy(request.response_format.schema)
        return await handler(request.override(response_format=strategy))


# fix: final-answer
@wrap_model_call
async def drop_commentary(request: ModelRequest, handler: Any) -> Any:
    def phase(block: object) -> Any:
        return isinstance(block, dict) and block.get("phase")

    response = await handler(request)
    reply = response.result[0]
    if "final_answer" in map(phase, reply.content):
        reply.content = [block for block in reply.content if phase(block) != "commentary"]
    return response


# fix: stream-retry
def retry_broken_replies(api: Api) -> Any:
    if api == "anthropic":
        # An error event in a stream has the status of its response.
        return ModelRetryMiddleware(
            retry_on=lambda error: getattr(error, "status_code", None) == 200, on_failure="error"
        )
    errors: tuple[type[Exception], ...] = (OpenAIStreamServerError, OpenAIConnectionError)
    if api == "gemini":
        from langchain_google_genai.chat_models import GoogleAPIError

        errors = (GoogleAPIError, httpx2.ReadError, httpx2.RemoteProtocolError)
    return ModelRetryMiddleware(retry_on=errors, on_failure="error")


# fix: paused-turns
def resume_paused_turns(api: Api) -> list[Any]:
    if api != "anthropic":
        return []
    from langchain_anthropic.middleware import AnthropicPauseTurnMiddleware

    return [AnthropicPauseTurnMiddleware()]


def openai_model(timeout: float, **options: Any) -> BaseChatModel:
    """Use in place of ChatOpenAI."""
    return ChatOpenAI(
        timeout=timeout,
        # fix: stream-usage
        stream_usage=True,
        # fix: chunk-timeout
        stream_chunk_timeout=timeout,
        # fix: finish-signal
        # Some Chat Completions servers never send a finish reason.
        require_finish_signal=True if options.get("use_responses_api") else None,
        **options,
    )


def anthropic_model(timeout: float, **options: Any) -> BaseChatModel:
    """Use in place of ChatAnthropic."""
    from langchain_anthropic import ChatAnthropic

    return ChatAnthropic(
        timeout=timeout,
        # fix: stream-usage
        stream_usage=True,
        # fix: chunk-timeout
        stream_chunk_timeout=timeout,
        # fix: finish-signal
        require_finish_signal=True,
        **options,
    )


def gemini_model(**options: Any) -> BaseChatModel:
    """Use in place of ChatGoogleGenerativeAI."""
    from langchain_google_genai import ChatGoogleGenerativeAI

    return ChatGoogleGenerativeAI(
        # fix: finish-signal
        require_finish_signal=True,
        **options,
    )


def build_agent(
    model: BaseChatModel, api: Api, middleware: Sequence[Any] = (), **options: Any
) -> Any:
    """Use in place of create_agent, with your own model, tools and system_prompt."""
    agent = create_agent(
        model,
        middleware=[
            *middleware,
            *resume_paused_turns(api),
            close_open_calls,
            ask_again,
            check_finish,
            fill_call_ids,
            drop_commentary,
            ask_for_output_as_tool,
            check_arguments,
            spell_empty_list,
            show_structured_content,
            # fix: tool-errors
            ToolErrorMiddleware(lambda error, _request: f"{type(error).__name__}: {error}"),
            # fix: refusals
            ModelRefusalMiddleware(),
            retry_broken_replies(api),
        ],
        **options,
    )

    # fix: step-limit
    agent = agent.with_config(recursion_limit=100)

    return agent


# fix: stop-mcp-server
def stdio_server(command: str, args: list[str]) -> dict[str, Any]:
    """Use as a server's entry in the mcpServers config of MCPAdapter."""
    return {"command": command, "args": args, "keep_alive": False}


# fix: mcp-tool-names
async def list_mcp_tools(adapter: Any) -> Any:
    """Use in place of the list_tools method of MCPAdapter."""
    tools = await adapter.list_tools()
    for tool in tools:
        tool.name = re.sub(r"[^A-Za-z0-9_-]", "_", tool.name)[:64]
    return tools
