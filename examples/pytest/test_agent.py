"""Run with: pip install openai ./node_modules/wirebench/plugins/pytest && pytest examples/pytest"""

import pytest
from agent import run_agent
from pytest_wirebench import Gateway


def test_recovers_from_a_rate_limit(wirebench: Gateway) -> None:
    wirebench.use("transport/429-once")
    wirebench.judge(lambda: run_agent(wirebench.task)).assert_passed()


@pytest.mark.parametrize("scenario", ["transport/400", "transport/401"])
def test_raises_when_no_retry_can_help(wirebench: Gateway, scenario: str) -> None:
    wirebench.use(scenario)
    wirebench.judge(lambda: run_agent(wirebench.task)).assert_passed()


def test_shows_that_a_cut_answer_goes_unnoticed(wirebench: Gateway) -> None:
    wirebench.use(
        {
            "script": [{"answer": "Take the second road on the left."}],
            "faults": [{"reply": {"text": "Take the", "finish": "length"}}],
            "expect": {"outcomes": {"answered": "pass", "raised": "pass"}},
        }
    )
    judged = wirebench.judge(lambda: run_agent("Which way?"))
    assert (judged.verdict, judged.harm) == ("fail", "wrong-result")
