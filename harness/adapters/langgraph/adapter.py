from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent
from langchain.tools import BaseTool, tool
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langchain_core.runnables import RunnableConfig
from langchain_openai import ChatOpenAI
from langgraph.errors import GraphRecursionError
from langgraph.graph.state import CompiledStateGraph
from pydantic import SecretStr

from wirebench_kit import Job, Result, Tool, Usage

Agent = CompiledStateGraph[Any, Any, Any, Any]
State = dict[str, Any]

THREAD: RunnableConfig = {"configurable": {"thread_id": "1"}}


def declare(tools: Sequence[Tool]) -> list[BaseTool]:
    return [tool(each.function()) for each in tools]


def build_agent(job: Job, *, steps_per_call: int = 2, **options: Any) -> Agent:
    model = ChatOpenAI(
        model=job.model,
        base_url=job.base_url,
        api_key=SecretStr(job.api_key),
        temperature=job.temperature,
        timeout=job.timeout,
        use_responses_api=False,
    )
    defaults: dict[str, Any] = {"system_prompt": job.instructions, "tools": declare(job.tools)}
    agent = create_agent(model, **defaults | options)
    if not job.max_calls:
        return agent
    # The limit counts graph steps: one for the model, one for the tools and one for each hook.
    return agent.with_config(recursion_limit=job.max_calls * steps_per_call)


def said(message: str) -> State:
    return {"messages": [{"role": "user", "content": message}]}


def invoke(agent: Agent, request: object, counter: UsageMetadataCallbackHandler) -> State:
    return agent.invoke(request, {**THREAD, "callbacks": [counter]})


def result_of(state: State, counter: UsageMetadataCallbackHandler) -> Result:
    totals = counter.usage_metadata.values()
    usage = Usage(sum(t["input_tokens"] for t in totals), sum(t["output_tokens"] for t in totals))
    return Result(state["messages"][-1].text, usage if totals else None)


def ask(agent: Agent, message: str) -> Result:
    counter = UsageMetadataCallbackHandler()
    return result_of(invoke(agent, said(message), counter), counter)


def run(job: Job) -> Result:
    return ask(build_agent(job), job.task)


def is_exhausted(error: Exception) -> bool:
    return isinstance(error, GraphRecursionError)
