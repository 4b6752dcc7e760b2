"""What ToolCallingAgent's and CodeAgent's adapters share, and the add-ons do not use."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from smolagents import MultiStepAgent, Tool, ToolCallingAgent

from wirebench_kit import Job, Result

from common import run_agent


@dataclass(frozen=True)
class Profile:
    """What a profile adds to the model class, the agent and each tool."""

    model_options: dict[str, Any] = field(default_factory=dict)
    agent_options: dict[str, Any] = field(default_factory=dict)
    tool_calling_agent: type[ToolCallingAgent] = ToolCallingAgent
    prepare_tool: Callable[[Tool], Tool] = lambda tool: tool


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        hardened.model_options(job.api),
        hardened.agent_options(),
        hardened.CheckedAgent,
        hardened.default_for_null,
    )


def ask(job: Job, agent: MultiStepAgent, task: str, *, reset: bool = True) -> Result:
    """A run that can be cancelled."""
    job.canceller = agent.interrupt
    return run_agent(agent, task, reset=reset)
