import json
from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import Any

from agents import (
    Agent,
    RunState,
    SQLiteSession,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrailData,
    tool_input_guardrail,
)

from wirebench_kit import Job, PendingCall, Result, Role, Send, build_team

from adapter import create_agent, create_tool, invoke, read


async def mcp(job: Job) -> Result:
    from agents.mcp import MCPServerStdio, MCPServerStreamableHttp

    http_server: Callable[..., MCPServerStreamableHttp] = MCPServerStreamableHttp
    if job.profile == "hardened":
        import hardened

        http_server = hardened.mcp_http_server
    options: dict[str, Any] = {}
    if job.tool_timeout:
        options["client_session_timeout_seconds"] = job.tool_timeout
    servers: list[MCPServerStreamableHttp | MCPServerStdio] = [
        http_server({"url": each.url}, name=each.name, **options)
        if each.transport == "http"
        else MCPServerStdio({"command": each.command, "args": each.args}, name=each.name, **options)
        for each in job.mcp_servers
    ]
    async with AsyncExitStack() as stack:
        for server in servers:
            await stack.enter_async_context(server)
        stack.push_async_callback(job.before_close)
        agent = create_agent(job, mcp_servers=servers)
        return read(await invoke(job, agent, job.task))


async def structured(job: Job) -> Result:
    return read(await invoke(job, create_agent(job, output_type=job.output_model()), job.task))


def _member(job: Job, role: Role, *tools: Any, **options: Any) -> Agent:
    return create_agent(
        job,
        name=role.name,
        instructions=role.instructions,
        handoff_description=role.description,
        tools=[*(create_tool(job, each) for each in role.tools), *tools],
        **options,
    )


async def handoff(job: Job) -> Result:
    def build(role: Role, delegates: list[Agent]) -> Agent:
        return _member(job, role, handoffs=delegates)

    return read(await invoke(job, build_team(job, build), job.task))


async def subagent(job: Job) -> Result:
    def build(role: Role, delegates: list[Agent]) -> Agent:
        tools = [
            each.as_tool(each.name, each.handoff_description, max_turns=job.max_calls)
            for each in delegates
        ]
        return _member(job, role, *tools)

    return read(await invoke(job, build_team(job, build), job.task))


def _gated_agent(job: Job) -> Agent:
    tools = [create_tool(job, each, needs_approval=each.gated) for each in job.tools]
    return create_agent(job, tools=tools)


def _decide(job: Job, state: RunState[Any]) -> RunState[Any]:
    pending = state.get_interruptions()
    calls = [PendingCall(each.name or "", json.loads(each.arguments or "{}")) for each in pending]
    for call, approved in zip(pending, job.decide(calls), strict=True):
        if approved:
            state.approve(call)
        else:
            state.reject(call)
    return state


async def approval(job: Job) -> Result:
    agent = _gated_agent(job)
    run = await invoke(job, agent, job.task)
    while run.result.interruptions:
        run = await invoke(job, agent, _decide(job, run.result.to_state()))
    return read(run)


async def durable(job: Job) -> Result:
    agent = _gated_agent(job)
    file = job.state_dir / "state.json"

    async def resume() -> RunState[Any]:
        return _decide(job, await RunState.from_string(agent, file.read_text("utf-8")))

    run = await invoke(job, agent, await resume() if job.resuming else job.task)
    while run.result.interruptions:
        file.write_text(run.result.to_state().to_string(), "utf-8")
        run = await invoke(job, agent, await resume())
    return read(run)


async def guard(job: Job) -> Result:
    @tool_input_guardrail
    def policy(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
        allow, reason = job.policy(data.context.tool_name, json.loads(data.context.tool_arguments))
        if allow:
            return ToolGuardrailFunctionOutput.allow()
        return ToolGuardrailFunctionOutput.reject_content(reason)

    tools = [create_tool(job, each, tool_input_guardrails=[policy]) for each in job.tools]
    return read(await invoke(job, create_agent(job, tools=tools), job.task))


def _converse(job: Job, session: SQLiteSession) -> Send:
    agent = create_agent(job)
    if window := job.settings.history_window:
        from agents import SessionSettings

        session.session_settings = SessionSettings(limit=window)

    async def send(message: str) -> Result:
        return read(await invoke(job, agent, message, session=session))

    return send


def conversation(job: Job) -> Send:
    return _converse(job, SQLiteSession("conversation"))


def stored_conversation(job: Job) -> Send:
    return _converse(job, SQLiteSession("conversation", job.state_dir / "session.db"))
