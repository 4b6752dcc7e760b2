// A streaming agent on the official Node client. It never looks at the finish reason.
// Try: wirebench probe --tool weather -- node examples/probe/node-agent.js
import OpenAI from "openai";

const client = new OpenAI();
const parameters = { type: "object", properties: { city: { type: "string" } }, required: ["city"] };
const tools = [{ type: "function", function: { name: "weather", parameters } }];
const messages = [{ role: "user", content: process.argv[2] ?? "Is it raining in Oslo?" }];

function runTool({ name, arguments: text }) {
  if (name !== "weather") return `Error: there is no tool named ${name}. Use weather.`;
  return `It is raining in ${JSON.parse(text).city}.`;
}

for (let turn = 0; turn < 5; turn++) {
  const request = { model: "gpt-4o-mini", messages, tools, stream: true };
  const calls = [];
  for await (const chunk of await client.chat.completions.create(request)) {
    const delta = chunk.choices[0]?.delta;
    process.stdout.write(delta?.content ?? "");
    for (const { index, id, function: part } of delta?.tool_calls ?? []) {
      calls[index] ??= { id, type: "function", function: { name: part.name, arguments: "" } };
      calls[index].function.arguments += part.arguments ?? "";
    }
  }
  if (calls.length === 0) break;
  messages.push({ role: "assistant", tool_calls: calls });
  for (const call of calls) {
    messages.push({ role: "tool", tool_call_id: call.id, content: runTool(call.function) });
  }
}
console.log();
