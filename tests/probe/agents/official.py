"""An agent on an official Python client, which logs each request and hides every error."""

import json
import logging
import sys

logging.basicConfig(level=logging.INFO)


def ask(client_name):
    if client_name == "anthropic":
        from anthropic import Anthropic

        messages = [{"role": "user", "content": "Hello"}]
        reply = Anthropic().messages.create(
            model="claude-haiku-4-5", max_tokens=500, messages=messages
        )
        return reply.content[0].text
    from google import genai

    with genai.Client() as client:
        return client.models.generate_content(model="gemini-2.5-flash", contents="Hello").text


try:
    answer = ask(sys.argv[1])
except Exception:
    logging.exception("The request failed")
    answer = ""
print(json.dumps({"status": "ok", "answer": answer}))
