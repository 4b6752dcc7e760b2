from typing import Any

from smolagents import MultiStepAgent, Tool

from wirebench_kit import Job, Result

from common import declare, step_limit
from models import model_for
from running import ask, profile_of

REUSE_PROCESS = True


def create_agent(job: Job, instructions: str, tools: list[Tool], **options: Any) -> MultiStepAgent:
    profile = profile_of(job)
    return profile.tool_calling_agent(
        model=model_for(job, profile),
        instructions=instructions,
        tools=tools,
        stream_outputs=job.stream,
        **step_limit(job),
        **options,
    )


def run(job: Job) -> Result:
    return ask(job, create_agent(job, job.instructions, declare(job.tools)), job.task)
