import asyncio
from collections.abc import Callable

from smolagents import MultiStepAgent

from wirebench_kit import Job, Result, Role, Send, build_team

from adapter import create_agent
from common import declare
from running import ask


def subagent(job: Job) -> Result:
    def member(role: Role, delegates: list[MultiStepAgent]) -> MultiStepAgent:
        return create_agent(
            job,
            role.instructions,
            declare(role.tools),
            name=role.name,
            description=role.description,
            managed_agents=delegates,
        )

    return ask(job, build_team(job, member), job.task)


def conversation(job: Job) -> Send:
    agent = create_agent(job, job.instructions, declare(job.tools))
    return lambda message: ask(job, agent, message, reset=False)


def mcp(job: Job) -> Result:
    from mcp import StdioServerParameters
    from smolagents import MCPClient

    servers = [
        {"url": each.url, "transport": "streamable-http"}
        if each.transport == "http"
        else StdioServerParameters(command=each.command, args=each.args)
        for each in job.mcp_servers
    ]
    # mcpadapt ignores a limit that is an int.
    limit = {"client_session_timeout_seconds": float(job.tool_timeout)} if job.tool_timeout else {}
    job.tool_timeout = None  # The limit is the client's, and not also the code executor's.
    connect: Callable[..., MCPClient] = MCPClient
    if job.profile == "hardened":
        import hardened

        connect = hardened.mcp_client
    with connect(servers, adapter_kwargs=limit) as tools:
        try:
            return ask(job, create_agent(job, job.instructions, tools), job.task)
        finally:
            asyncio.run(job.before_close())
