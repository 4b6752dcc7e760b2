// Run with: npx vitest run --dir examples/vitest
import { afterAll, expect, test } from "vitest";
import { startGateway } from "wirebench";
import { runAgent } from "../agent.js";

const gateway = await startGateway();
afterAll(() => gateway.close());

const run = () => {
  const { task, url: baseUrl, tools, callTool } = gateway;
  return runAgent(task, { baseUrl, tools, callTool });
};

test.each(["transport/429-once", "transport/401", "transport/500-after-tool"])(
  "handles %s",
  async (scenario) => {
    gateway.use(scenario);
    const { verdict, reason } = await gateway.judge(run);
    expect(verdict, reason).toBe("pass");
  },
);

test("an agent that swallows the error fails", async () => {
  gateway.use("transport/401");
  const judged = await gateway.judge(() => run().catch(() => ""));
  expect(judged).toMatchObject({ verdict: "fail", outcome: "silent", harm: "wrong-result" });
});
