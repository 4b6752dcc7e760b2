import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from agent_framework import (
    Agent,
    AgentResponse,
    ChatContext,
    ChatResponse,
    Content,
    FunctionTool,
    Message,
    chat_middleware,
    tool,
)
from agent_framework.openai import OpenAIChatClient, OpenAIChatCompletionClient

Next = Callable[[], Awaitable[None]]


# fix: result-text
def as_text(result: Any) -> str:
    return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)


# fix: reasoning
def keep_reasoning(reply: Any, contents: list[Content]) -> list[Content]:
    text = getattr(reply, "reasoning_content", None)
    return [Content.from_text_reasoning(text=text), *contents] if text else contents


# fix: reasoning
def send_reasoning(message: Message, prepared: list[dict[str, Any]]) -> list[dict[str, Any]]:
    thoughts = [c.text for c in message.contents if c.type == "text_reasoning" and c.text]
    field = {"reasoning_content": "".join(thoughts)} if thoughts else {}
    # The client has made each thought a message of its own.
    return [each | field for each in prepared if each.get("content") not in thoughts]


# fix: signatures
def keep_signatures(reply: Any, contents: list[Content]) -> list[Content]:
    calls = [each for each in contents if each.type == "function_call"]
    for call, sent in zip(calls, reply.tool_calls or [], strict=False):
        if extra := getattr(sent, "extra_content", None):
            call.additional_properties["extra_content"] = extra
    return contents


# fix: signatures
def send_signatures(message: Message, prepared: list[dict[str, Any]]) -> list[dict[str, Any]]:
    kept = {c.call_id: c.additional_properties.get("extra_content") for c in message.contents}
    for call in (call for each in prepared for call in each.get("tool_calls", [])):
        if extra := kept.get(call["id"]):
            call["extra_content"] = extra
    return prepared


# fix: text-parts
def read_parts(reply: Any, contents: list[Content]) -> list[Content]:
    parts = reply.content if isinstance(reply.content, list) else []
    return [*(Content.from_text(p["text"]) for p in parts if p["type"] == "text"), *contents]


def parse_reply(reply: Any, contents: list[Content]) -> list[Content]:
    # fix: text-parts
    contents = read_parts(reply, contents)
    # fix: signatures
    contents = keep_signatures(reply, contents)
    # fix: reasoning
    contents = keep_reasoning(reply, contents)

    return contents


def prepare_message(message: Message, prepared: list[dict[str, Any]]) -> list[dict[str, Any]]:
    # fix: signatures
    prepared = send_signatures(message, prepared)
    # fix: reasoning
    prepared = send_reasoning(message, prepared)

    return prepared


# fix: limit-error
@chat_middleware
async def raise_at_limit(context: ChatContext, call_next: Next) -> None:
    if (context.options or {}).get("tool_choice") == "none":
        raise RuntimeError("The run reached max_iterations, or its limit of failed calls.")
    await call_next()


# fix: check-replies
def has_content(reply: ChatResponse[Any]) -> bool:
    contents = [content for message in reply.messages for content in message.contents]
    if reply.finish_reason in ("length", "content_filter", "error"):
        raise RuntimeError(f"The model's reply ended with: {reply.finish_reason}")
    if any(each.additional_properties.get("model_output_kind") == "refusal" for each in contents):
        raise RuntimeError(f"The model refused: {reply.text}")
    return bool(reply.text) or any(each.type == "function_call" for each in contents)


# fix: check-replies
def require_content(reply: ChatResponse[Any]) -> None:
    if not has_content(reply):
        raise RuntimeError("The model's reply was empty.")


# fix: check-replies
@chat_middleware
async def check_reply(context: ChatContext, call_next: Next) -> None:
    await call_next()
    if not isinstance(context.result, ChatResponse):
        context.stream_result_transforms.append(require_content)
    elif not has_content(context.result):
        await call_next()
        require_content(context.result)


# fix: require-ending
def has_ending(reply: ChatResponse[Any]) -> None:
    if reply.finish_reason is None:
        raw = reply.raw_representation
        last = raw[-1] if isinstance(raw, list) and raw else raw
        error = getattr(getattr(last, "response", last), "error", None)
        raise RuntimeError(f"The model's reply is incomplete: {error or 'it has no finish reason'}")


# fix: require-ending
@chat_middleware
async def require_ending(context: ChatContext, call_next: Next) -> None:
    await call_next()
    # Some Chat Completions servers send a whole answer with no finish reason.
    if isinstance(context.client, OpenAIChatCompletionClient):
        return
    if isinstance(context.result, ChatResponse):
        has_ending(context.result)
    else:
        context.stream_result_transforms.append(has_ending)


def chat_client(**options: Any) -> OpenAIChatCompletionClient[Any]:
    """Use in place of OpenAIChatCompletionClient."""
    return OpenAIChatCompletionClient(
        # fix: reasoning, signatures, text-parts
        response_parser=parse_reply,
        # fix: reasoning, signatures
        message_preparer=prepare_message,
        **options,
    )


# fix: gemini-retries
def gemini_client(api_key: str, http_options: dict[str, Any] | None = None, **options: Any) -> Any:
    """Use in place of GeminiChatClient."""
    from agent_framework.gemini import GeminiChatClient
    from google.genai import Client, types

    http = types.HttpOptions(retry_options=types.HttpRetryOptions(attempts=5), **http_options or {})
    return GeminiChatClient(client=Client(api_key=api_key, http_options=http), **options)


# fix: result-text
def create_tool(function: Callable[..., Any], **options: Any) -> FunctionTool:
    """Use in place of the @tool decorator."""
    return tool(function, result_parser=as_text, **options)


def create_agent(client: Any, middleware: Sequence[Any] = (), **options: Any) -> Agent:
    """Use in place of Agent, with your own client, instructions and tools."""
    # fix: local-history
    if isinstance(client, OpenAIChatClient):
        options.setdefault("default_options", {})["store"] = False

    return Agent(
        client=client,
        middleware=[
            raise_at_limit,
            require_ending,
            check_reply,
            *middleware,
        ],
        **options,
    )


# fix: run-deadline
async def run_agent(
    agent: Agent, message: Any, request_timeout: float, stream: bool = False, **options: Any
) -> AgentResponse[Any]:
    """Use in place of agent.run."""
    response: AgentResponse[Any]
    async with asyncio.timeout(5 * request_timeout):
        if stream:
            updates = agent.run(message, stream=True, **options)
            async for _update in updates:
                pass  # Show each update here.
            response = await updates.get_final_response()
        else:
            response = await agent.run(message, **options)
    return response


# fix: mcp-tool-names
def respell_tools(server: Any) -> None:
    """Call it on an MCPStreamableHTTPTool or an MCPStdioTool, once that is connected."""
    for function in server.functions:
        function.name = re.sub(r"[^A-Za-z0-9_-]", "_", function.name)[:64]


# fix: mcp-error-details
def show_tool_errors(agent: Any) -> None:
    """Call it on an Agent that has MCP tools."""
    agent.client.function_invocation_configuration["include_detailed_errors"] = True
