from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from langchain.agents.middleware import HumanInTheLoopMiddleware, ToolCallRequest, wrap_tool_call
from langchain.messages import ToolMessage
from langchain.tools import BaseTool, tool
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from langgraph_swarm import create_handoff_tool, create_swarm

from wirebench_kit import Job, PendingCall, Result, Role, Send, build_team

from adapter import THREAD, Agent, ask, build_agent, declare, invoke, result_of, said

ToolReply = ToolMessage | Command[Any]


async def structured(job: Job) -> Result:
    counter = UsageMetadataCallbackHandler()
    state = await invoke(
        job, build_agent(job, response_format=job.output_model()), said(job.task), counter
    )
    return replace(result_of(state, counter), output=state.get("structured_response"))


def _member(job: Job, role: Role, *delegates: BaseTool) -> Agent:
    tools = [*declare(role.tools), *delegates]
    return build_agent(job, name=role.name, system_prompt=role.instructions, tools=tools)


async def handoff(job: Job) -> Result:
    transfers = {
        role.name: create_handoff_tool(agent_name=role.name, description=role.description)
        for role in job.roles
    }
    swarm = create_swarm(
        [_member(job, role, *(transfers[name] for name in role.delegates)) for role in job.roles],
        default_active_agent=job.roles[0].name,
    )
    return await ask(job, swarm.compile(), job.task)


async def subagent(job: Job) -> Result:
    def as_tool(role: Role, agent: Agent) -> BaseTool:
        @tool(role.name, description=role.description)
        async def call(query: str) -> str:
            state = await agent.ainvoke(said(query))
            return str(state["messages"][-1].text)

        return call

    def build(role: Role, delegates: list[tuple[Role, Agent]]) -> tuple[Role, Agent]:
        return role, _member(job, role, *(as_tool(*each) for each in delegates))

    _, lead = build_team(job, build)
    return await ask(job, lead, job.task)


async def graph(job: Job) -> Result:
    builder = StateGraph(MessagesState)
    for role in job.roles:
        builder.add_node(role.name, _member(job, role))
    for start, end in pairwise([START, *(role.name for role in job.roles)]):
        builder.add_edge(start, end)
    return await ask(job, builder.compile(), job.task)


async def _run_with_review(job: Job, checkpointer: BaseCheckpointSaver[str]) -> Result:
    review = HumanInTheLoopMiddleware[Any, Any, Any]({each.name: each.gated for each in job.tools})
    agent = build_agent(job, review, steps_per_call=3, checkpointer=checkpointer)
    counter = UsageMetadataCallbackHandler()
    if not job.resuming:
        await invoke(job, agent, said(job.task), counter)
    while (snapshot := await agent.aget_state(THREAD)).interrupts:
        requests = snapshot.interrupts[0].value["action_requests"]
        approvals = job.decide([PendingCall(each["name"], each["args"]) for each in requests])
        decisions = [{"type": "approve" if approved else "reject"} for approved in approvals]
        await invoke(job, agent, Command(resume={"decisions": decisions}), counter)
    return result_of(snapshot.values, counter)


async def approval(job: Job) -> Result:
    return await _run_with_review(job, InMemorySaver())


def _database(job: Job) -> AbstractAsyncContextManager[AsyncSqliteSaver]:
    return AsyncSqliteSaver.from_conn_string(str(job.state_dir / "checkpoints.sqlite"))


async def durable(job: Job) -> Result:
    async with _database(job) as checkpointer:
        return await _run_with_review(job, checkpointer)


async def guard(job: Job) -> Result:
    @wrap_tool_call
    async def check(
        request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[ToolReply]]
    ) -> ToolReply:
        call = request.tool_call
        allow, reason = job.policy(call["name"], call["args"])
        if allow:
            return await handler(request)
        return ToolMessage(reason, tool_call_id=call["id"], name=call["name"], status="error")

    return await ask(job, build_agent(job, check), job.task)


def conversation(job: Job) -> Send:
    return partial(ask, job, build_agent(job, checkpointer=InMemorySaver()))


def stored_conversation(job: Job) -> Send:
    async def send(message: str) -> Result:
        async with _database(job) as checkpointer:
            return await ask(job, build_agent(job, checkpointer=checkpointer), message)

    return send


# FastMCP stops a stdio server when its client is garbage collected. Keeping the clients, as a
# service would, stops the time of a collection from deciding a result.
_mcp_clients: list[object] = []


async def mcp(job: Job) -> Result:
    from fastmcp import Client
    from langchain.mcp import MCPAdapter

    stdio_server: Callable[..., Any] = dict
    list_tools: Callable[..., Any] = MCPAdapter.list_tools
    if job.profile == "hardened":
        import hardened

        stdio_server, list_tools = hardened.stdio_server, hardened.list_mcp_tools
    servers = {
        each.name: {"url": each.url}
        if each.transport == "http"
        else stdio_server(command=each.command, args=each.args)
        for each in job.mcp_servers
    }
    target: Any = {"mcpServers": servers}
    if job.tool_timeout:
        target = Client(target, timeout=job.tool_timeout)
        job.tool_timeout = None  # The limit is the client's, and not also the graph's.
    async with MCPAdapter(target) as adapter:
        _mcp_clients.append(adapter)
        try:
            return await ask(job, build_agent(job, tools=await list_tools(adapter)), job.task)
        finally:
            await job.before_close()
