"""What every smolagents adapter does in the same way."""

from collections.abc import Callable
from typing import Any

from smolagents import MultiStepAgent, OpenAIServerModel, RunResult, tool
from smolagents import Tool as AgentTool
from smolagents.monitoring import TokenUsage

from wirebench_kit import Job, Result, Tool, Usage


def declare(tools: list[Tool]) -> list[AgentTool]:
    return [tool(each.function(models=False)) for each in tools]


def create_model(
    job: Job,
    build: Callable[..., OpenAIServerModel] = OpenAIServerModel,
    max_retries: int | None = None,
) -> OpenAIServerModel:
    client_kwargs = {"timeout": job.timeout}
    if max_retries is not None:
        client_kwargs["max_retries"] = max_retries
    settings = {} if job.temperature is None else {"temperature": job.temperature}
    return build(
        model_id=job.model,
        api_base=job.base_url,
        api_key=job.api_key,
        client_kwargs=client_kwargs,
        **settings,
    )


def step_limit(job: Job) -> dict[str, Any]:
    # When the steps run out, it makes one more call to ask for a final answer.
    return {"max_steps": job.max_calls - 1} if job.max_calls else {}


def run_agent(agent: MultiStepAgent, task: str, *, reset: bool = True) -> Result:
    answer = agent.run(task, reset=reset)
    reachable = {"memory": agent.memory}
    if not isinstance(answer, RunResult):
        return Result(answer, _usage(agent.monitor.get_total_token_counts()), reachable=reachable)
    # Only the hardened profile asks for the full result.
    return Result(answer.output, _usage(answer.token_usage), returned=answer, reachable=reachable)


def _usage(tokens: TokenUsage | None) -> Usage | None:
    return Usage(tokens.input_tokens, tokens.output_tokens) if tokens else None
