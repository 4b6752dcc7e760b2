import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import groupby
from typing import Any

from agent_framework import (
    Agent,
    AgentResponse,
    AgentSession,
    FunctionInvocationContext,
    Message,
    Workflow,
    function_middleware,
)
from agent_framework.orchestrations import HandoffBuilder, SequentialBuilder

from wirebench_kit import Job, PendingCall, Result, Role, Send, build_team

from adapter import ask, create_agent, declare, result_of


async def structured(job: Job) -> Result:
    options = {"response_format": job.output_model()}
    response = await ask(job, create_agent(job), job.task, options=options)
    return replace(result_of(job, response), output=response.value)


def member(job: Job, role: Role, delegates: list[Agent], **options: Any) -> Agent:
    return create_agent(
        job,
        name=role.name,
        description=role.description,
        instructions=role.instructions,
        tools=[*declare(job, role.tools), *(delegate.as_tool() for delegate in delegates)],
        **options,
    )


async def run_workflow(job: Job, workflow: Workflow) -> Result:
    if not job.stream:
        return result_of(job, *(await workflow.run(job.task)).get_outputs())
    events = [each async for each in workflow.run(job.task, stream=True) if each.type == "output"]
    turns = groupby(events, lambda event: event.executor_id)
    responses = [AgentResponse.from_updates([event.data for event in turn]) for _, turn in turns]
    return result_of(job, *responses)


async def handoff(job: Job) -> Result:
    # The builder refuses an agent that lacks this option.
    agents = {
        role.name: member(job, role, [], require_per_service_call_history_persistence=True)
        for role in job.roles
    }
    builder = HandoffBuilder(participants=list(agents.values()))
    builder.with_start_agent(agents[job.roles[0].name])
    for role in job.roles:
        if role.delegates:
            builder.add_handoff(agents[role.name], [agents[name] for name in role.delegates])
    return await run_workflow(job, builder.build())


async def subagent(job: Job) -> Result:
    lead: Agent = build_team(job, lambda role, delegates: member(job, role, delegates))
    return result_of(job, await ask(job, lead, job.task))


async def graph(job: Job) -> Result:
    agents = [member(job, role, []) for role in job.roles]
    return await run_workflow(
        job, SequentialBuilder(participants=agents, output_from="all").build()
    )


def decisions_on(job: Job, response: AgentResponse) -> Message:
    requests = response.user_input_requests
    calls = [request.function_call for request in requests if request.function_call]
    approved = job.decide([PendingCall(str(call.name), call.parse_arguments()) for call in calls])
    pairs = zip(requests, approved, strict=True)
    return Message("user", [request.to_function_approval_response(yes) for request, yes in pairs])


async def approval(job: Job) -> Result:
    agent = create_agent(job)
    session = agent.create_session()
    responses = [await ask(job, agent, job.task, session=session)]
    while responses[-1].user_input_requests:
        responses.append(await ask(job, agent, decisions_on(job, responses[-1]), session=session))
    return result_of(job, *responses)


async def durable(job: Job) -> Result:
    agent = create_agent(job)
    file = job.state_dir / "session.json"
    if job.resuming:
        stored = json.loads(file.read_text())
        session = AgentSession.from_dict(stored["session"])
        responses = [AgentResponse.from_dict(stored["response"])]
    else:
        session = agent.create_session()
        responses = [await ask(job, agent, job.task, session=session)]
    while responses[-1].user_input_requests:
        state = {"session": session.to_dict(), "response": responses[-1].to_dict()}
        file.write_text(json.dumps(state))
        responses.append(await ask(job, agent, decisions_on(job, responses[-1]), session=session))
    return result_of(job, *responses)


async def guard(job: Job) -> Result:
    @function_middleware
    async def check(
        context: FunctionInvocationContext, call_next: Callable[[], Awaitable[None]]
    ) -> None:
        allow, reason = job.policy(context.function.name, context.arguments)
        if allow:
            await call_next()
        else:
            context.result = reason

    return result_of(job, await ask(job, create_agent(job, middleware=[check]), job.task))


def conversation(job: Job) -> Send:
    agent = create_agent(job)
    session = agent.create_session()

    async def turn(message: str) -> Result:
        return result_of(job, await ask(job, agent, message, session=session))

    return turn


def stored_conversation(job: Job) -> Send:
    agent = create_agent(job)
    file = job.state_dir / "session.json"

    async def turn(message: str) -> Result:
        stored = json.loads(file.read_text()) if file.exists() else None
        session = AgentSession.from_dict(stored) if stored else agent.create_session()
        response = await ask(job, agent, message, session=session)
        file.write_text(json.dumps(session.to_dict()))
        return result_of(job, response)

    return turn


async def mcp(job: Job) -> Result:
    from agent_framework import MCPStdioTool, MCPStreamableHTTPTool

    options: dict[str, Any] = {"request_timeout": job.tool_timeout} if job.tool_timeout else {}
    servers = [
        MCPStreamableHTTPTool(each.name, each.url, **options)
        if each.transport == "http"
        else MCPStdioTool(each.name, each.command, args=each.args, **options)
        for each in job.mcp_servers
    ]
    async with AsyncExitStack() as stack:
        for server in servers:
            await stack.enter_async_context(server)
        stack.push_async_callback(job.before_close)
        agent = create_agent(job, tools=servers)
        if job.profile == "hardened":
            import hardened

            hardened.show_tool_errors(agent)
            for server in servers:
                hardened.respell_tools(server)
        return result_of(job, await ask(job, agent, job.task))
