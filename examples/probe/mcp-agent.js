// An agent on the official MCP and OpenAI clients: node mcp-agent.js MCP_URL
// It never connects again, so the probe finds that it cannot get past an expired session.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import OpenAI from "openai";

const openai = new OpenAI();
const mcp = new Client({ name: "example", version: "1.0.0" });

async function run() {
  const tools = (await mcp.listTools()).tools.map(({ name, description, inputSchema }) => ({
    type: "function",
    function: { name, description, parameters: inputSchema },
  }));
  const messages = [{ role: "user", content: "Where is the ferry Alder moored?" }];
  for (let calls = 0; calls < 6; calls++) {
    const reply = await openai.chat.completions.create({ model: "gpt-4o-mini", messages, tools });
    const { message } = reply.choices[0];
    if (!message.tool_calls) return message.content;
    messages.push(message);
    for (const { id, function: call } of message.tool_calls) {
      const result = await mcp.callTool({ name: call.name, arguments: JSON.parse(call.arguments) });
      messages.push({ role: "tool", tool_call_id: id, content: JSON.stringify(result) });
    }
  }
  throw new Error("The model gave no answer in 6 calls.");
}

try {
  await mcp.connect(new StreamableHTTPClientTransport(new URL(process.argv[2])));
  console.log(await run());
} finally {
  await mcp.close();
}
