from dataclasses import replace
from typing import Any

from google.adk import Agent, Event, Workflow
from google.adk.sessions import Session
from google.adk.sessions.sqlite_session_service import SqliteSessionService
from google.adk.tools import BaseTool, FunctionTool, ToolContext
from google.genai import types

from wirebench_kit import Job, PendingCall, Result, Role, Send, build_team

from adapter import APP, SESSION, USER, Chat, create_agent, create_chat, declare, result_of, send

CONFIRMATION = "adk_request_confirmation"


async def ask(job: Job, root: Agent | Workflow) -> Result:
    return result_of(job, await send(job, create_chat(job, root), job.task))


async def stored_session(chat: Chat) -> Session:
    sessions = chat.runner.session_service
    session = await sessions.get_session(app_name=APP, user_id=USER, session_id=SESSION)
    assert session
    return session


async def structured(job: Job) -> Result:
    chat = create_chat(
        job, create_agent(job, output_schema=job.output_model(), output_key="output")
    )
    result = result_of(job, await send(job, chat, job.task))
    return replace(result, output=(await stored_session(chat)).state.get("output"))


def member(job: Job, role: Role, **options: Any) -> Agent:
    return create_agent(
        job,
        name=role.name,
        description=role.description,
        instruction=role.instructions,
        tools=[declare(each) for each in role.tools],
        **options,
    )


async def handoff(job: Job) -> Result:
    def build(role: Role, delegates: list[Agent]) -> Agent:
        return member(job, role, sub_agents=delegates)

    return await ask(job, build_team(job, build))


async def subagent(job: Job) -> Result:
    def build(role: Role, delegates: list[Agent]) -> Agent:
        # The docstring of AgentTool discourages it in favour of this mode.
        mode = "chat" if role == job.roles[0] else "single_turn"
        return member(job, role, sub_agents=delegates, mode=mode)

    return await ask(job, build_team(job, build))


async def graph(job: Job) -> Result:
    agents = [member(job, role) for role in job.roles]
    return await ask(job, Workflow(name="pipeline", edges=[("START", *agents)]))


def gated_agent(job: Job) -> Agent:
    tools = [FunctionTool(declare(each), require_confirmation=each.gated) for each in job.tools]
    return create_agent(job, tools=tools)


def open_requests(events: list[Event]) -> list[types.FunctionCall]:
    calls = [call for event in events for call in event.get_function_calls()]
    answered = {reply.id for event in events for reply in event.get_function_responses()}
    return [call for call in calls if call.name == CONFIRMATION and call.id not in answered]


async def confirm(job: Job, chat: Chat, events: list[Event]) -> Result:
    latest = events
    while requests := open_requests(latest):
        calls = [(request.args or {})["originalFunctionCall"] for request in requests]
        decisions = job.decide([PendingCall(call["name"], call["args"]) for call in calls])
        replies = [
            types.FunctionResponse(id=request.id, name=CONFIRMATION, response={"confirmed": yes})
            for request, yes in zip(requests, decisions, strict=True)
        ]
        latest = await send(job, chat, [types.Part(function_response=each) for each in replies])
        events = [*events, *latest]
    return result_of(job, events)


async def approval(job: Job) -> Result:
    chat = create_chat(job, gated_agent(job))
    return await confirm(job, chat, await send(job, chat, job.task))


def database(job: Job) -> SqliteSessionService:
    return SqliteSessionService(str(job.state_dir / "sessions.db"))


async def durable(job: Job) -> Result:
    chat = create_chat(job, gated_agent(job), database(job))
    if job.resuming:
        return await confirm(job, chat, (await stored_session(chat)).events)
    return await confirm(job, chat, await send(job, chat, job.task))


async def guard(job: Job) -> Result:
    def check(
        tool: BaseTool, args: dict[str, Any], tool_context: ToolContext
    ) -> dict[str, str] | None:
        allow, reason = job.policy(tool.name, args)
        return None if allow else {"error": reason}

    return await ask(job, create_agent(job, before_tool_callback=check))


def converse(job: Job, chat: Chat) -> Send:
    async def turn(message: str) -> Result:
        return result_of(job, await send(job, chat, message))

    return turn


def conversation(job: Job) -> Send:
    return converse(job, create_chat(job, create_agent(job)))


def stored_conversation(job: Job) -> Send:
    return converse(job, create_chat(job, create_agent(job), database(job)))


async def mcp(job: Job) -> Result:
    from google.adk.tools.mcp_tool import (
        McpToolset,
        StdioConnectionParams,
        StreamableHTTPConnectionParams,
    )
    from mcp import StdioServerParameters

    limit: dict[str, Any] = {"sse_read_timeout": job.tool_timeout} if job.tool_timeout else {}
    connections = [
        StreamableHTTPConnectionParams(url=each.url, **limit)
        if each.transport == "http"
        else StdioConnectionParams(
            server_params=StdioServerParameters(command=each.command, args=each.args)
        )
        for each in job.mcp_servers
    ]
    if job.profile == "hardened":
        import hardened

        named = zip(job.mcp_servers, connections, strict=True)
        toolsets = [await hardened.mcp_toolset(server.name, each) for server, each in named]
    else:
        toolsets = [McpToolset(connection_params=each) for each in connections]
    chat = create_chat(job, create_agent(job, tools=toolsets))
    async with chat.runner:
        try:
            return result_of(job, await send(job, chat, job.task))
        finally:
            await job.before_close()
