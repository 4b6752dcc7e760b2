from typing import Any

from agent_framework import Agent, AgentResponse, FunctionInvocationConfiguration, tool
from agent_framework.openai import OpenAIChatCompletionClient
from openai import AsyncOpenAI

from wirebench_kit import Job, Result, Usage


def create_client(job: Job) -> OpenAIChatCompletionClient:
    limits: FunctionInvocationConfiguration = {}
    if job.max_calls:
        # When the iterations run out, it makes one more call with tool_choice "none".
        limits["max_iterations"] = job.max_calls - 1
    # The Chat Completions client takes no timeout, so it is given an OpenAI client that has one.
    openai = AsyncOpenAI(base_url=job.base_url, api_key=job.api_key, timeout=job.timeout)
    return OpenAIChatCompletionClient(
        model=job.model, async_client=openai, function_invocation_configuration=limits
    )


def create_agent(job: Job, **options: Any) -> Agent:
    defaults: dict[str, Any] = {
        "instructions": job.instructions,
        "tools": [tool(each.function(annotated=True)) for each in job.tools],
        "default_options": {"temperature": job.temperature},
    }
    return Agent(client=create_client(job), **defaults | options)


async def ask(job: Job, agent: Agent, message: Any, **options: Any) -> AgentResponse[Any]:
    response: AgentResponse[Any] = await agent.run(message, **options)
    return response


def result_of(*responses: AgentResponse[Any]) -> Result:
    """The last response's text, with the usage of them all."""
    counts = [response.usage_details or {} for response in responses]
    usage = Usage(
        sum(count.get("input_token_count") or 0 for count in counts),
        sum(count.get("output_token_count") or 0 for count in counts),
    )
    return Result(responses[-1].text, usage=usage)


async def run(job: Job) -> Result:
    return result_of(await ask(job, create_agent(job), job.task))
