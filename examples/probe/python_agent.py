"""An agent on the official Python client. It trusts the model to call only tools that exist.

Try: wirebench probe -- python examples/probe/python_agent.py
"""

import json
import sys

from openai import OpenAI

HANDLERS = {"add": lambda a, b: str(a + b)}
PARAMETERS = {
    "type": "object",
    "properties": {"a": {"type": "number"}, "b": {"type": "number"}},
    "required": ["a", "b"],
}
TOOLS = [{"type": "function", "function": {"name": "add", "parameters": PARAMETERS}}]

client = OpenAI()
messages = [{"role": "user", "content": sys.argv[1] if len(sys.argv) > 1 else "What is 2 + 3?"}]

for _ in range(5):
    completion = client.chat.completions.create(model="gpt-4o-mini", messages=messages, tools=TOOLS)
    message = completion.choices[0].message
    if not message.tool_calls:
        print(json.dumps({"answer": message.content, "error": None}))
        break
    messages.append(message)
    for call in message.tool_calls:
        result = HANDLERS[call.function.name](**json.loads(call.function.arguments))
        messages.append({"role": "tool", "tool_call_id": call.id, "content": result})
else:
    sys.exit("Reached the maximum turns.")
