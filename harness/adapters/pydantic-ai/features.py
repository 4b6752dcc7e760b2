from collections.abc import Callable
from itertools import pairwise
from typing import Any

from pydantic_ai import (
    Conversation,
    ConversationTypeAdapter,
    DeferredToolRequests,
    ModelMessage,
    ModelMessagesTypeAdapter,
    RunContext,
    RunUsage,
    SkipToolExecution,
    Tool,
    ToolCallPart,
    ToolDefinition,
    ToolOutput,
)
from pydantic_ai.capabilities import Hooks
from pydantic_graph import GraphBuilder, StepContext

from wirebench_kit import Job, PendingCall, Result, Role, Send, build_team

from adapter import AnyAgent, create_agent, declare, invoke, profile_of, report, usage_of


async def structured(job: Job) -> Result:
    return report(
        job, await invoke(job, create_agent(job, output_type=job.output_model()), job.task)
    )


def _member(job: Job, role: Role, *delegates: Tool[Any], **options: Any) -> AnyAgent:
    return create_agent(
        job,
        name=role.name,
        description=role.description,
        instructions=role.instructions,
        tools=[*declare(role.tools), *delegates],
        **options,
    )


async def handoff(job: Job) -> Result:
    def to(agent: AnyAgent) -> ToolOutput[Any]:
        async def hand_off(ctx: RunContext[Any], query: str) -> Any:
            # The last message holds the call of this function, which has no result.
            history = ctx.messages[:-1]
            result = await invoke(job, agent, query, message_history=history, usage=ctx.usage)
            return result.output

        return ToolOutput(hand_off, name=f"hand_off_to_{agent.name}", description=agent.description)

    def build(role: Role, delegates: list[AnyAgent]) -> AnyAgent:
        return _member(job, role, output_type=[str, *map(to, delegates)])

    return report(job, await invoke(job, build_team(job, build), job.task))


async def subagent(job: Job) -> Result:
    def as_tool(agent: AnyAgent) -> Tool[Any]:
        async def delegate(ctx: RunContext[Any], task: str) -> Any:
            return (await invoke(job, agent, task, usage=ctx.usage)).output

        return Tool(delegate, name=agent.name, description=agent.description)

    def build(role: Role, delegates: list[AnyAgent]) -> AnyAgent:
        return _member(job, role, *map(as_tool, delegates))

    return report(job, await invoke(job, build_team(job, build), job.task))


async def graph(job: Job) -> Result:
    builder = GraphBuilder(state_type=RunUsage, input_type=str, output_type=str)

    def step(role: Role) -> Any:
        # mypy does not see that StepContext is generic.
        async def work(ctx: StepContext[RunUsage, None, str]) -> Any:  # type: ignore[type-arg]
            prompt = f"{job.task}\n\n{ctx.inputs}".strip()
            return (await invoke(job, _member(job, role), prompt, usage=ctx.state)).output

        return builder.step(work, node_id=role.name)

    nodes: list[Any] = [builder.start_node, *map(step, job.roles), builder.end_node]
    for source, target in pairwise(nodes):
        builder.add_edge(source, target)
    usage = RunUsage()
    output = await builder.build().run(state=usage, inputs="")
    return Result(output, usage_of(usage))


async def _run_with_pauses(job: Job, *, stored: bool) -> Result:
    agent = create_agent(job, output_type=[str, DeferredToolRequests])
    file = job.state_dir / "conversation.json"

    async def resume(paused: Conversation) -> Any:
        requests = paused.deferred_tool_requests
        assert requests
        calls = requests.approvals
        answers = job.decide([PendingCall(call.tool_name, call.args_as_dict()) for call in calls])
        approvals = {call.tool_call_id: yes for call, yes in zip(calls, answers, strict=True)}
        results = requests.build_results(approvals=approvals)
        return await invoke(job, agent, None, conversation=paused, deferred_tool_results=results)

    if job.resuming:
        result = await resume(ConversationTypeAdapter.validate_json(file.read_bytes()))
    else:
        result = await invoke(job, agent, job.task)
    while isinstance(result.output, DeferredToolRequests):
        if stored:
            file.write_bytes(ConversationTypeAdapter.dump_json(result.conversation))
        result = await resume(result.conversation)
    return report(job, result)


async def approval(job: Job) -> Result:
    return await _run_with_pauses(job, stored=False)


async def durable(job: Job) -> Result:
    return await _run_with_pauses(job, stored=True)


async def guard(job: Job) -> Result:
    hooks: Hooks[Any] = Hooks()

    @hooks.on.before_tool_execute
    async def check(
        ctx: RunContext[Any], *, call: ToolCallPart, tool_def: ToolDefinition, args: dict[str, Any]
    ) -> dict[str, Any]:
        ruling = job.policy(call.tool_name, args)
        if not ruling.allow:
            raise SkipToolExecution(ruling.reason)
        return args

    return report(job, await invoke(job, create_agent(job, capabilities=[hooks]), job.task))


def conversation(job: Job) -> Send:
    agent = create_agent(job)
    history: list[ModelMessage] = []

    async def send(message: str) -> Result:
        nonlocal history
        run = invoke(job, agent, message, message_history=history)
        result = await profile_of(job).turn(run, history)
        history = result.all_messages()
        return report(job, result)

    return send


def stored_conversation(job: Job) -> Send:
    agent = create_agent(job)
    file = job.state_dir / "messages.json"

    async def send(message: str) -> Result:
        history = ModelMessagesTypeAdapter.validate_json(file.read_bytes()) if file.exists() else []
        result = await invoke(job, agent, message, message_history=history)
        file.write_bytes(result.all_messages_json())
        return report(job, result)

    return send


# FastMCP stops a stdio server when its client is garbage collected. Keeping the clients, as a
# service would, stops the time of a collection from deciding a result.
_mcp_clients: list[object] = []


async def mcp(job: Job) -> Result:
    from fastmcp.client.transports import StdioTransport
    from pydantic_ai.mcp import MCPToolset

    stdio: Callable[..., Any] = StdioTransport
    if job.profile == "hardened":
        import hardened

        stdio = hardened.stdio_transport
    options: dict[str, Any] = {"read_timeout": job.tool_timeout} if job.tool_timeout else {}
    toolsets: list[Any] = [
        MCPToolset(
            each.url if each.transport == "http" else stdio(each.command, each.args),
            **options,
        )
        for each in job.mcp_servers
    ]
    if job.profile == "hardened":
        toolsets = [await hardened.with_safe_names(each) for each in toolsets]
    _mcp_clients.extend(toolsets)
    async with create_agent(job, toolsets=toolsets, tool_timeout=None) as agent:
        try:
            return report(job, await invoke(job, agent, job.task))
        finally:
            await job.before_close()
