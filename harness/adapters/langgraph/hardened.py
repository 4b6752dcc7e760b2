from typing import Any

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
from langchain.messages import AIMessage, AnyMessage, HumanMessage, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_openai.chat_models.base import OpenAIConnectionError, OpenAIStreamServerError


def model_settings(timeout: float) -> dict[str, Any]:
    """For ChatOpenAI(...) and ChatAnthropic(...)."""
    return {
        # fix: stream-usage
        "stream_usage": True,
        # fix: chunk-timeout
        "stream_chunk_timeout": timeout,
    }


# fix: finish-reason
@wrap_model_call
async def check_finish(request: ModelRequest, handler: Any) -> Any:
    response = await handler(request)
    reason = response.result[0].response_metadata.get("normalized_finish_reason")
    if reason in ("length", "content_filter", "refusal"):
        raise RuntimeError(f"The model's reply ended with: {reason}")
    return response


# fix: unusable-replies
def is_usable(reply: AIMessage) -> bool:
    if reply.tool_calls:
        return all(call["name"] for call in reply.tool_calls)
    return bool(reply.text) and not reply.invalid_tool_calls


# fix: unusable-replies
@wrap_model_call
async def ask_again(request: ModelRequest, handler: Any) -> Any:
    response = await handler(request)
    if is_usable(response.result[0]):
        return response
    note = HumanMessage("Error: your reply was empty, or its tool call was not valid. Try again.")
    response = await handler(request.override(messages=[*request.messages, note]))
    if not is_usable(response.result[0]):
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


def middleware() -> list[Any]:
    """For create_agent(middleware=...)."""
    return [
        close_open_calls,
        ask_again,
        check_finish,
        fill_call_ids,
        check_arguments,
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
