import os
from typing import Any

from crewai import LLM, Agent, Crew, CrewOutput, Task
from crewai.tools import BaseTool, tool
from crewai.tools.tool_failure import ToolFailureReason, ToolFailureRecord

from wirebench_kit import Job, Result, Tool, Usage


def declare(tools: list[Tool]) -> list[BaseTool]:
    return [tool(each.function(annotated=True)) for each in tools]


def create_agent(job: Job, **options: Any) -> Agent:
    # Every crew writes to a SQLite file here, under a lock named after the path. Each trial has
    # its own process, so this keeps trials from sharing either.
    os.environ["CREWAI_STORAGE_DIR"] = str(job.state_dir)
    llm = LLM(
        model=f"openai/{job.model}",
        base_url=job.base_url,
        api_key=job.api_key,
        temperature=job.temperature,
        timeout=job.timeout,
    )
    # The role and the goal are required. They are short, since they count towards the prompt.
    defaults: dict[str, Any] = {
        "role": "Assistant",
        "goal": "Do the task.",
        "backstory": job.instructions,
        "tools": declare(job.tools),
    }
    if job.max_calls:
        # When the iterations run out, it makes one more call to ask for a final answer.
        defaults["max_iter"] = job.max_calls - 1
    return Agent(llm=llm, **defaults | options)


def create_task(job: Job, agent: Agent, **options: Any) -> Task:
    return Task(description=job.task, expected_output="The answer.", agent=agent, **options)


def was_stopped(failures: list[ToolFailureRecord]) -> bool:
    # Other failures are listed even if the agent recovered. Reaching max_iter leaves no sign.
    return any(each.failure.reason is ToolFailureReason.REPEATED_CALL for each in failures)


def kickoff(job: Job, agents: list[Agent], tasks: list[Task]) -> Result:
    result = Crew(agents=[*agents], tasks=tasks).kickoff()
    assert isinstance(result, CrewOutput)
    return Result(
        result.pydantic if tasks[-1].output_pydantic else result.raw,
        Usage(result.token_usage.prompt_tokens, result.token_usage.completion_tokens),
        exhausted=was_stopped(result.tool_failures),
    )


def run(job: Job) -> Result:
    agent = create_agent(job)
    return kickoff(job, [agent], [create_task(job, agent)])
