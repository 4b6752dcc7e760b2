// An agent on bare fetch, written the way first drafts are: it never looks at the status.
// Try: wirebench probe -- node examples/probe/fetch-agent.js
const { OPENAI_BASE_URL = "https://api.openai.com/v1", OPENAI_API_KEY } = process.env;

const handlers = { clock: () => new Date().toISOString() };
const tools = [{ type: "function", function: { name: "clock", description: "The time now." } }];
const messages = [{ role: "user", content: process.argv[2] ?? "What time is it?" }];

for (let turn = 0; turn < 5; turn++) {
  const response = await fetch(`${OPENAI_BASE_URL}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", authorization: `Bearer ${OPENAI_API_KEY}` },
    body: JSON.stringify({ model: "gpt-4o-mini", messages, tools }),
  });
  const message = (await response.json()).choices?.[0]?.message;
  if (!message?.tool_calls) {
    console.log(message?.content ?? "");
    break;
  }
  messages.push(message);
  for (const { id, function: call } of message.tool_calls) {
    messages.push({ role: "tool", tool_call_id: id, content: handlers[call.name]() });
  }
}
