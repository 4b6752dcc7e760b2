from collections.abc import Awaitable
from typing import Any

from crewai import Agent
from crewai.flow import Flow, persist, start
from crewai.flow.persistence import SQLiteFlowPersistence
from crewai.hooks import HookAborted, InterceptionPoint, ToolCallHookContext, on
from crewai.lite_agent_output import LiteAgentOutput
from crewai.tools.agent_tools.agent_tools import AgentTools
from crewai.utilities.types import LLMMessage

from wirebench_kit import Job, PendingCall, Result, Role, Send, build_team

from adapter import Turn, create_agent, create_task, declare, kickoff, run, usage_of


def structured(job: Job) -> Turn:
    agent = create_agent(job)
    return kickoff(job, [agent], [create_task(job, agent, output_pydantic=job.output_model())])


def _member(job: Job, role: Role, delegates: list[Agent]) -> Agent:
    # allow_delegation adds these same tools, but only to a task's own agent and not to a delegate.
    delegation = AgentTools(delegates).tools() if delegates else []
    return create_agent(
        job,
        role=role.name,
        goal=role.description,
        backstory=role.instructions,
        tools=[*declare(job, role.tools), *delegation],
    )


def subagent(job: Job) -> Turn:
    agents: list[Agent] = []

    def build(role: Role, delegates: list[Agent]) -> Agent:
        agents.append(_member(job, role, delegates))
        return agents[-1]

    lead = build_team(job, build)
    return kickoff(job, agents, [create_task(job, lead)])


def graph(job: Job) -> Turn:
    agents = [_member(job, role, []) for role in job.roles]
    return kickoff(job, agents, [create_task(job, agent) for agent in agents])


def approval(job: Job) -> Turn:
    job.reuse_process = False  # Hooks are global.

    @on(InterceptionPoint.PRE_TOOL_CALL, tools=[each.name for each in job.tools if each.gated])
    def ask(ctx: ToolCallHookContext) -> None:
        [approved] = job.decide([PendingCall(ctx.tool_name, ctx.tool_input)])
        if not approved:
            raise HookAborted(reason="The user denied this call.")

    return run(job)


def guard(job: Job) -> Turn:
    job.reuse_process = False  # Hooks are global.

    @on(InterceptionPoint.PRE_TOOL_CALL)
    def check(ctx: ToolCallHookContext) -> None:
        ruling = job.policy(ctx.tool_name, ctx.tool_input)
        if not ruling.allow:
            raise HookAborted(reason=ruling.reason)

    return run(job)


def _remember(history: list[LLMMessage], result: object) -> Result:
    assert isinstance(result, LiteAgentOutput)
    # Each kickoff writes its own system message.
    history[:] = [each for each in result.messages if each["role"] != "system"]
    return Result(result.raw, usage_of(result.usage_metrics or {}), returned=result)


def _turn(agent: Agent, history: list[LLMMessage], message: str) -> Result:
    return _remember(history, agent.kickoff([*history, {"role": "user", "content": message}]))


def conversation(job: Job) -> Send:
    agent = create_agent(job)
    history: list[LLMMessage] = []

    async def cancellable(message: str) -> Result:
        result = await agent.akickoff([*history, {"role": "user", "content": message}])
        return _remember(history, result)

    return cancellable if job.will_cancel else lambda message: _turn(agent, history, message)


def stored_conversation(job: Job) -> Send:
    agent = create_agent(job)

    @persist(SQLiteFlowPersistence(str(job.state_dir / "flow.db")))
    class Chat(Flow[dict[str, Any]]):
        # A Flow otherwise opens a vector store, which is unused here and slow to import.
        _skip_auto_memory = True

        @start()
        def reply(self) -> Result:
            history = list(self.state.get("history", []))
            result = _turn(agent, history, self.state["message"])
            self.state["history"] = history
            return result

    def send(message: str) -> Result:
        result: Result = Chat().kickoff(inputs={"id": "chat", "message": message})
        return result

    return send


def mcp(job: Job) -> Turn:
    from crewai.mcp import MCPServerHTTP, MCPServerStdio

    servers = [
        MCPServerHTTP(url=each.url)
        if each.transport == "http"
        else MCPServerStdio(command=each.command, args=each.args)
        for each in job.mcp_servers
    ]
    agent = create_agent(job, mcps=servers)
    turn = kickoff(job, [agent], [create_task(job, agent)])
    return turn if isinstance(turn, Result) else _then_wait(job, turn)


async def _then_wait(job: Job, turn: Awaitable[Result]) -> Result:
    try:
        return await turn
    finally:
        await job.before_close()
