// Run with: node --test examples/agent.test.js
import assert from "node:assert/strict";
import { test } from "node:test";
import { startGateway } from "wirebench";
import { runAgent } from "./agent.js";

test("recovers from one rate limit", async (t) => {
  const gateway = await startGateway({ scenario: "transport/429-once" });
  t.after(() => gateway.close());

  assert.equal(await runAgent(gateway.task, { baseUrl: gateway.url }), gateway.answer);
  const statuses = gateway.trace().requests.map(({ response }) => response.status);
  assert.deepEqual(statuses, [429, 200]);
});

test("does not run a tool again when the provider fails after it", async (t) => {
  const gateway = await startGateway({ file: new URL("overloaded.yaml", import.meta.url) });
  t.after(() => gateway.close());

  const { url: baseUrl, tools, callTool } = gateway;
  assert.equal(await runAgent(gateway.task, { baseUrl, tools, callTool }), gateway.answer);
  assert.equal(gateway.trace().toolRuns.length, 1);
});

test("passes the result of its own tool to the model", async (t) => {
  const gateway = await startGateway({
    scenario: {
      script: [
        { calls: [{ tool: "weather", args: { town: "Dunmarrow" }, until: "reply" }] },
        { answer: "Take a coat.", needs: ["Rain all day"] },
      ],
    },
  });
  t.after(() => gateway.close());

  const answer = await runAgent("What should I wear?", {
    baseUrl: gateway.url,
    tools: [{ type: "function", function: { name: "weather" } }],
    callTool: async () => "Rain all day",
  });
  assert.equal(answer, "Take a coat.");
});
