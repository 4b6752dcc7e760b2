"""What ToolCallingAgent's and CodeAgent's adapters share, and the add-ons do not use."""

from dataclasses import dataclass, field
from typing import Any

from smolagents import MultiStepAgent, ToolCallingAgent

from wirebench_kit import Job, Result

from common import run_agent


@dataclass(frozen=True)
class Profile:
    """What a profile adds to the OpenAI model class and to the agent."""

    model_options: dict[str, Any] = field(default_factory=dict)
    agent_options: dict[str, Any] = field(default_factory=dict)
    tool_calling_agent: type[ToolCallingAgent] = ToolCallingAgent


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    model_options = hardened.model_options() if job.api == "chat" else {}
    return Profile(model_options, hardened.agent_options(), hardened.CheckedAgent)


def ask(job: Job, agent: MultiStepAgent, task: str, *, reset: bool = True) -> Result:
    """A run that can be cancelled."""
    job.canceller = agent.interrupt
    return run_agent(agent, task, reset=reset)
