"""What the judge makes of one run."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Verdict:
    scenario: str
    verdict: Literal["pass", "info", "warn", "fail"]
    outcome: Literal["answered", "raised", "silent", "exhausted", "hung", "crashed"]
    reason: str
    harm: str | None
    """What a warn or a fail does to a user, such as "wrong-result"."""
    api: str
    stream: bool
    attempts: int
    """Requests, whether they were served or not."""
    model_calls: int
    tool_runs: int
    facts: dict[str, Any] = field(repr=False)
    error: BaseException | None = field(default=None, repr=False)
    """What your code raised."""

    def assert_passed(self, *, allow_warn: bool = False) -> None:
        """Fails the test on a fail, and on a warn unless that is allowed."""
        __tracebackhide__ = True
        if self.verdict == "fail" or (self.verdict == "warn" and not allow_warn):
            message = f"{self.verdict} ({self.harm}) on {self.scenario}: {self.reason}"
            raise AssertionError(message) from self.error

    def __bool__(self) -> bool:
        # Or `assert wirebench.judge(...)` would pass whatever the verdict.
        return self.verdict in ("pass", "info")


def read_verdict(reply: dict[str, Any], error: BaseException | None) -> Verdict:
    return Verdict(
        scenario=reply["scenario"],
        verdict=reply["verdict"],
        outcome=reply["outcome"],
        reason=reply["reason"],
        harm=reply.get("harm"),
        api=reply["api"],
        stream=reply["stream"],
        attempts=reply["attempts"],
        model_calls=reply["modelCalls"],
        tool_runs=reply["toolRuns"],
        facts=reply["facts"],
        error=error,
    )


def describe_error(error: BaseException) -> dict[str, object]:
    """An exception with its causes and its plain public fields, which rules may search."""
    causes: list[str] = []
    link = error
    while len(causes) < 5 and (cause := link.__cause__ or link.__context__):
        causes.append(f"{type(cause).__name__}: {cause}")
        link = cause
    public = {
        name: value
        for name, value in vars(error).items()
        if not name.startswith("_") and isinstance(value, str | int | dict)
    }
    return {
        "fields": public,
        "type": type(error).__name__,
        "message": str(error),
        "cause": "\n".join(causes),
    }
