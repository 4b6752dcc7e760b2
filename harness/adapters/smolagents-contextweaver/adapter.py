from collections.abc import Callable
from functools import wraps
from itertools import count
from typing import Any

from contextweaver import tokens
from contextweaver.adapters.smolagents import load_smolagents_catalog
from contextweaver.context.manager import ContextManager
from contextweaver.routing.router import Router
from contextweaver.routing.tree import TreeBuilder
from smolagents import OpenAIServerModel, RunResult, Tool, ToolCallingAgent, tool

from wirebench_kit import Job, Result, Usage

# It would download a tiktoken file, and has no switch for that. This is its own offline fallback.
tokens.get_token_counter = lambda model=None: tokens.heuristic_counter()


def shortlist(tools: list[Tool], task: str) -> list[Tool]:
    items = load_smolagents_catalog([*tools]).all()
    routed = Router(TreeBuilder().build(items), items=items).route(task)
    return [each for each in tools if f"smolagents:{each.name}" in routed.candidate_ids]


def firewall(name: str, forward: Callable[..., str], context: ContextManager) -> Callable[..., str]:
    calls = count()

    @wraps(forward)
    def summarised(*args: Any, **kwargs: Any) -> str:
        raw = forward(*args, **kwargs)
        item, _ = context.ingest_tool_result(f"{name}:{next(calls)}", raw, tool_name=name)
        return item.text

    return summarised


def create_agent(job: Job, task: str) -> ToolCallingAgent:
    tools = shortlist([tool(each.function(models=False)) for each in job.tools], task)
    context = ContextManager()
    for each in tools:
        each.forward = firewall(each.name, each.forward, context)  # type: ignore[method-assign]
    model = OpenAIServerModel(
        model_id=job.model,
        api_base=job.base_url,
        api_key=job.api_key,
        temperature=job.temperature,
        client_kwargs={"timeout": job.timeout},
    )
    # When the steps run out, it makes one more call to ask for a final answer.
    budget: dict[str, Any] = {"max_steps": job.max_calls - 1} if job.max_calls else {}
    return ToolCallingAgent(model=model, instructions=job.instructions, tools=tools, **budget)


def ask(agent: ToolCallingAgent, task: str) -> Result:
    result = agent.run(task, return_full_result=True)
    assert isinstance(result, RunResult)
    used = result.token_usage
    return Result(
        result.output,
        usage=Usage(used.input_tokens, used.output_tokens) if used else None,
        exhausted=result.state == "max_steps_error",
    )


def run(job: Job) -> Result:
    return ask(create_agent(job, job.task), job.task)
