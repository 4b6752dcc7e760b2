from wirebench_kit import Job, Result

from adapter import ask, create_agent


def guard(job: Job) -> Result:
    class Policy:
        def check_tool_start(self, tool_name: str, args: object, **_: object) -> dict[str, str]:
            allow, reason = job.policy(tool_name, args)
            return {"status": "allow" if allow else "deny", "reason": reason}

    return ask(create_agent(job), job.task, Policy())
