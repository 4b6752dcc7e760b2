import math
import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from crewai import LLM, Agent, Crew, CrewOutput, Task
from crewai.tools import BaseTool, tool
from crewai.types.streaming import CrewStreamingOutput

from wirebench_kit import Job, Result, Tool, Usage

from models import create_model

REUSE_PROCESS = True

Turn = Result | Awaitable[Result]


@dataclass(frozen=True)
class Profile:
    """What builds the model, a tool, the agent and a task."""

    llm: Callable[..., LLM] = LLM
    tool: Callable[..., BaseTool] = tool
    agent: Callable[..., Agent] = Agent
    task: Callable[..., Task] = Task


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        partial(hardened.create_llm, job.api),
        hardened.create_tool,
        partial(hardened.create_agent, job.timeout),
        hardened.create_task,
    )


def declare(job: Job, tools: list[Tool]) -> list[BaseTool]:
    return [profile_of(job).tool(each.function(annotated=True)) for each in tools]


def create_agent(job: Job, **options: Any) -> Agent:
    # Every crew writes to a SQLite file here, under a lock named after the path. A process runs
    # one trial at a time, so this keeps trials from sharing either.
    os.environ["CREWAI_STORAGE_DIR"] = str(job.state_dir)
    # The role and the goal are required. They are short, since they count towards the prompt.
    defaults: dict[str, Any] = {
        "role": "Assistant",
        "goal": "Do the task.",
        "backstory": job.instructions,
        "tools": declare(job, job.tools),
    }
    if job.max_calls:
        # When the iterations run out, it makes one more call to ask for a final answer.
        defaults["max_iter"] = job.max_calls - 1
    if job.tool_timeout:
        defaults["max_execution_time"] = math.ceil(job.tool_timeout)
    profile = profile_of(job)
    return profile.agent(llm=create_model(job, profile.llm), **defaults | options)


def create_task(job: Job, agent: Agent, **options: Any) -> Task:
    return profile_of(job).task(
        description=job.task, expected_output="The answer.", agent=agent, **options
    )


def usage_of(tokens: dict[str, Any]) -> Usage:
    return Usage(tokens.get("prompt_tokens"), tokens.get("completion_tokens"))


def read(crew: Crew, started: CrewOutput | CrewStreamingOutput) -> Result:
    stream = started if isinstance(started, CrewStreamingOutput) else None
    result = started.result if isinstance(started, CrewStreamingOutput) else started
    output = result.pydantic if crew.tasks[-1].output_pydantic else result.raw
    usage = usage_of(result.usage_metrics)
    return Result(output, usage, returned=result, reachable={"stream": stream})


def kickoff(job: Job, agents: list[Agent], tasks: list[Task]) -> Turn:
    crew = Crew(agents=[*agents], tasks=tasks, stream=job.stream)
    if job.will_cancel:
        return akickoff(crew)
    started = crew.kickoff()
    if isinstance(started, CrewStreamingOutput):
        for _chunk in started:
            pass
    return read(crew, started)


async def akickoff(crew: Crew) -> Result:
    started = await crew.akickoff()
    if isinstance(started, CrewStreamingOutput):
        async for _chunk in started:
            pass
    return read(crew, started)


def run(job: Job) -> Turn:
    agent = create_agent(job)
    return kickoff(job, [agent], [create_task(job, agent)])
