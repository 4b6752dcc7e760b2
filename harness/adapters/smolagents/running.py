"""What ToolCallingAgent's and CodeAgent's adapters share, and the add-ons do not use."""

from collections.abc import Callable
from dataclasses import dataclass

from smolagents import CodeAgent, LiteLLMModel, MultiStepAgent, OpenAIServerModel, ToolCallingAgent

from wirebench_kit import Job, Result

from common import run_agent


@dataclass(frozen=True)
class Profile:
    """What builds each kind of model and agent."""

    openai_model: Callable[..., OpenAIServerModel] = OpenAIServerModel
    litellm_model: Callable[..., LiteLLMModel] = LiteLLMModel
    tool_calling_agent: Callable[..., ToolCallingAgent] = ToolCallingAgent
    code_agent: Callable[..., CodeAgent] = CodeAgent


def profile_of(job: Job) -> Profile:
    if job.profile == "default":
        return Profile()
    import hardened

    return Profile(
        hardened.openai_model,
        hardened.litellm_model,
        hardened.tool_calling_agent,
        hardened.code_agent,
    )


def ask(job: Job, agent: MultiStepAgent, task: str, *, reset: bool = True) -> Result:
    """A run that can be cancelled."""
    job.canceller = agent.interrupt
    return run_agent(agent, task, reset=reset)
