from typing import Any

from smolagents import CodeAgent, MultiStepAgent, OpenAIServerModel, RunResult, tool

from wirebench_kit import Job, Result, Tool, Usage


def create_agent(job: Job, instructions: str, tools: list[Tool], **options: Any) -> MultiStepAgent:
    model = OpenAIServerModel(
        model_id=job.model,
        api_base=job.base_url,
        api_key=job.api_key,
        temperature=job.temperature,
        client_kwargs={"timeout": job.timeout},
    )
    if job.max_calls:
        # When the steps run out, it makes one more call to ask for a final answer.
        options["max_steps"] = job.max_calls - 1
    return CodeAgent(
        model=model,
        instructions=instructions,
        tools=[tool(each.function(models=False)) for each in tools],
        **options,
    )


def ask(agent: MultiStepAgent, task: str, *, reset: bool = True) -> Result:
    # An exhausted run returns normally. Only the full result tells it from a finished one.
    result = agent.run(task, reset=reset, return_full_result=True)
    assert isinstance(result, RunResult)
    tokens = result.token_usage
    return Result(
        result.output,
        usage=Usage(tokens.input_tokens, tokens.output_tokens) if tokens else None,
        exhausted=result.state == "max_steps_error",
    )


def run(job: Job) -> Result:
    return ask(create_agent(job, job.instructions, job.tools), job.task)
