from typing import Any

from agent_assembly.adapters.smolagents import SmolagentsPatch
from smolagents import (
    CodeAgent,
    MultiStepAgent,
    OpenAIServerModel,
    RunResult,
    ToolCallingAgent,
    tool,
)

from wirebench_kit import Job, Result, Usage


class AllowAll:
    def check_tool_start(self, **_: object) -> dict[str, str]:
        return {"status": "allow"}


def create_agent(job: Job) -> MultiStepAgent:
    model = OpenAIServerModel(
        model_id=job.model,
        api_base=job.base_url,
        api_key=job.api_key,
        temperature=job.temperature,
        client_kwargs={"timeout": job.timeout},
    )
    kind = CodeAgent if job.options.get("agent") == "code" else ToolCallingAgent
    tools = [tool(each.function(models=False)) for each in job.tools]
    # When the steps run out, it makes one more call to ask for a final answer.
    budget: dict[str, Any] = {"max_steps": job.max_calls - 1} if job.max_calls else {}
    return kind(model=model, instructions=job.instructions, tools=tools, **budget)


def ask(agent: MultiStepAgent, task: str, policy: object) -> Result:
    # The patch alone, since init_assembly() probes local ports and may start a daemon.
    patch = SmolagentsPatch(policy)
    patch.apply()
    try:
        result = agent.run(task, return_full_result=True)
    finally:
        patch.revert()
    assert isinstance(result, RunResult)
    tokens = result.token_usage
    return Result(
        result.output,
        usage=Usage(tokens.input_tokens, tokens.output_tokens) if tokens else None,
        exhausted=result.state == "max_steps_error",
    )


def run(job: Job) -> Result:
    return ask(create_agent(job), job.task, AllowAll())
