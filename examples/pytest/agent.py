"""A small agent on the official client, to have something to test. Put your own in its place."""

from openai import OpenAI


def run_agent(task: str) -> str:
    with OpenAI() as client:
        completion = client.chat.completions.create(
            model="gpt-4o-mini", messages=[{"role": "user", "content": task}]
        )
    return completion.choices[0].message.content or ""
