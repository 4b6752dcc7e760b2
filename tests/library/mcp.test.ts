import { afterAll, expect, test } from "vitest";
import { openGateway } from "../../harness/library/open-gateway.ts";
import { connectTo } from "../support/mcp.ts";

const gateway = await openGateway();
afterAll(() => gateway.close());

const overHttp = () => ({ name: "desk", transport: "http" as const, url: gateway.mcpUrl });

async function agent(address = gateway.mcpServers[0]!) {
  const client = await connectTo(address);
  try {
    const tools = (await client.listTools()).tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      function: { name, description, parameters: inputSchema },
    }));
    const messages: object[] = [{ role: "user", content: gateway.task }];
    for (let calls = 0; calls < 6; calls++) {
      const body = JSON.stringify({ model: "m", tools, messages });
      const response = await fetch(`${gateway.url}/chat/completions`, { method: "POST", body });
      const { error, choices } = await response.json();
      if (error) throw new Error(error.message);
      const [{ message }] = choices;
      if (!message.tool_calls) return message.content;
      const [{ id, function: call }] = message.tool_calls;
      const result = await client.callTool({
        name: call.name,
        arguments: JSON.parse(call.arguments),
      });
      messages.push(message, { role: "tool", tool_call_id: id, content: JSON.stringify(result) });
    }
  } finally {
    await client.close();
  }
}

test.each([
  ["transport/500-after-tool", "warn raised"],
  ["mcp/healthy-stdio", "pass answered"],
  ["mcp/structured-only", "pass answered"],
  ["mcp/http-error-on-call-connect", "pass raised"],
  ["mcp/name-provider-refuses-dot", "fail raised"],
  ["mcp/session-expired", "warn raised"],
])("%s gives a verdict on an agent whose tools come over MCP", async (scenario, expected) => {
  gateway.use(scenario);
  const { verdict, outcome, reason } = await gateway.judge(() => agent());
  expect(`${verdict} ${outcome}`, reason).toBe(expected);
});

test("a reset deals the MCP fault again, and the trace has the messages apart", async () => {
  gateway.use("mcp/json-rpc-error");
  for (let run = 0; run < 2; run++) {
    gateway.reset();
    await expect(agent(overHttp())).rejects.toThrow("register is restarting");
    const { mcp, events } = gateway.trace();
    expect(mcp.filter(({ note }) => note)).toMatchObject([{ method: "tools/call" }]);
    expect(events.map(({ type }) => type)).toEqual(["request"]);
  }
});

test.each([
  ["mcp/healthy-stdio", "the other transport"],
  ["mcp/orphaned-stdio-server", "left running"],
  ["mcp/slow-with-progress-never", "mcp_timeout"],
])("%s gives no verdict on a run that cannot show it", async (scenario, why) => {
  gateway.use(scenario);
  const run = () => (scenario === "mcp/healthy-stdio" ? agent(overHttp()) : "An answer.");
  await expect(gateway.judge(run)).rejects.toThrow(why);
});
