from typing import Any

from smolagents import ActionStep, CodeAgent, MultiStepAgent, OpenAIServerModel, RunResult, tool

from wirebench_kit import Job, Result, Tool, Usage

from hardened import MODEL_SETTINGS


def create_agent(job: Job, instructions: str, tools: list[Tool], **options: Any) -> MultiStepAgent:
    model = OpenAIServerModel(
        model_id=job.model,
        api_base=job.base_url,
        api_key=job.api_key,
        temperature=job.temperature,
        client_kwargs={"timeout": job.timeout},
        **(MODEL_SETTINGS if job.profile == "hardened" else {}),
    )
    if job.max_calls:
        # When the steps run out, it makes one more call to ask for a final answer.
        options["max_steps"] = job.max_calls - 1
    if job.tool_timeout:
        options["executor_kwargs"] = {"timeout_seconds": job.tool_timeout}
    return CodeAgent(
        model=model,
        instructions=instructions,
        tools=[tool(each.function(models=False)) for each in tools],
        stream_outputs=job.mode == "stream",
        **options,
    )


def odd_finish(agent: MultiStepAgent) -> str | None:
    """The last reply's finish reason, if unusual. A streamed reply keeps none."""
    step = agent.memory.steps[-1]
    message = step.model_output_message if isinstance(step, ActionStep) else None
    reason = message.raw.choices[0].finish_reason if message and message.raw else "stop"
    return None if reason in ("stop", "tool_calls") else f"finish_reason: {reason}"


def ask(job: Job, agent: MultiStepAgent, task: str, *, reset: bool = True) -> Result:
    job.canceller = agent.interrupt
    # An exhausted run returns normally. Only the full result tells it from a finished one.
    result = agent.run(task, reset=reset, return_full_result=True)
    assert isinstance(result, RunResult)
    tokens = result.token_usage
    return Result(
        result.output,
        usage=Usage(tokens.input_tokens, tokens.output_tokens) if tokens else None,
        exhausted=result.state == "max_steps_error",
        hint=odd_finish(agent),
    )


def run(job: Job) -> Result:
    return ask(job, create_agent(job, job.instructions, job.tools), job.task)
