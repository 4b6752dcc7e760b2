"""Run by pytest-plugin.test.ts, with marker keys in the environment."""

import asyncio
import os

import pytest
from anthropic import Anthropic
from google import genai
from openai import AsyncOpenAI, OpenAI, RateLimitError
from pytest_wirebench import GatewayError, NoVerdictError

MESSAGES = [{"role": "user", "content": "Hi"}]


def pointed(client, address):
    """No request is made unless it would go to the gateway."""
    assert str(address(client)).startswith("http://127.0.0.1:")
    return client


def ask_openai():
    client = pointed(OpenAI(max_retries=0), lambda c: c.base_url)
    return client.chat.completions.create(model="m", messages=MESSAGES).choices[0].message.content


def ask_anthropic():
    client = pointed(Anthropic(), lambda c: c.base_url)
    reply = client.messages.create(model="claude-haiku-4-5", max_tokens=50, messages=MESSAGES)
    return reply.content[0].text


def ask_gemini():
    client = pointed(genai.Client(), lambda c: c._api_client._http_options.base_url)
    return client.models.generate_content(model="gemini-2.5-flash", contents="Hi").text


@pytest.mark.parametrize(
    ("ask", "api"), [(ask_openai, "chat"), (ask_anthropic, "anthropic"), (ask_gemini, "gemini")]
)
def test_each_client_reaches_the_gateway_with_no_real_key(wirebench, ask, api):
    assert not [name for name, value in os.environ.items() if value.startswith("marker-")]
    judged = wirebench.judge(ask)
    assert (judged.verdict, judged.api, judged.attempts) == ("pass", api, 1)


def test_other_tests_keep_their_environment():
    assert os.environ["OPENAI_API_KEY"] == "marker-OPENAI_API_KEY"


def test_a_warn_fails_the_test_unless_it_is_allowed(wirebench):
    wirebench.use("transport/429-once")
    judged = wirebench.judge(ask_openai)
    assert not judged
    judged.assert_passed(allow_warn=True)
    with pytest.raises(AssertionError, match=r"warn .* Raised RateLimitError after 1") as caught:
        judged.assert_passed()
    assert isinstance(caught.value.__cause__, RateLimitError)
    with pytest.raises(AssertionError, match=r"fail \(wrong-result\)"):
        wirebench.verdict(returned="").assert_passed(allow_warn=True)
    assert wirebench.verdict(raised=True).outcome == "raised"
    wirebench.reset()
    assert wirebench.trace()["requests"] == []


def test_async_code_is_awaited(wirebench):
    async def ask():
        async with pointed(AsyncOpenAI(), lambda c: c.base_url) as client:
            return (await client.responses.create(model="m", input="Hi")).output_text

    assert wirebench.judge(ask).api == "responses"
    wirebench.reset()
    asyncio.run(wirebench.judge_async(ask())).assert_passed()


def test_a_run_past_the_deadline_is_hung(wirebench):
    wirebench.use({"script": [{"answer": "Late."}], "deadline": 0.0001})
    assert wirebench.judge(ask_openai).outcome == "hung"
    assert wirebench.judge(lambda: asyncio.sleep(3600)).outcome == "hung"


def test_own_scenarios_are_found(wirebench):
    wirebench.use("custom/mine")
    assert ask_openai() == wirebench.answer == "Gone."


def test_tools_run_at_the_gateway(wirebench):
    assert wirebench.call_tool("calculator", {"expr": "6 * 7"}) == "6 * 7 = 42"
    with pytest.raises(RuntimeError, match="Only arithmetic"):
        wirebench.call_tool("calculator", {"expr": "x"})


def test_mistakes_are_named(wirebench):
    with pytest.raises(GatewayError, match='Did you mean "transport/429-once"'):
        wirebench.use("transport/429-onse")
    with pytest.raises(NoVerdictError, match=r"no request has reached .* ZeroDivisionError"):
        wirebench.judge(lambda: 1 / 0)
    with pytest.raises(TypeError, match="Give judge a function"):
        wirebench.judge("an answer")


def test_mcp_servers_follow_the_scenario(wirebench):
    assert wirebench.mcp_servers == [
        {"name": "desk", "transport": "http", "url": f"{wirebench.mcp_url}/desk"}
    ]
    wirebench.use("mcp/healthy-stdio")
    assert wirebench.mcp_servers[0]["args"][-1] == f"{wirebench.mcp_url}/desk/stdio"
