// Run with: npx jest examples/jest
const { startGateway } = require("wirebench");
const { runAgent } = require("./agent.cjs");

let gateway;
beforeAll(async () => {
  gateway = await startGateway();
}, 30_000);
afterAll(() => gateway.close());

test.each(["transport/500-once", "transport/quota-429-retried"])("handles %s", async (scenario) => {
  gateway.use(scenario);
  const judged = await gateway.judge(() => runAgent(gateway.task, gateway.url));
  expect(judged).toMatchObject({ verdict: "pass" });
});

test("is warned that it gives up on one rate limit", async () => {
  gateway.use("transport/429-once");
  const error = await runAgent(gateway.task, gateway.url).catch((thrown) => thrown);
  expect(await gateway.verdict({ threw: error })).toMatchObject({
    verdict: "warn",
    reason: "Raised ProviderError after 1 attempt.",
  });
});
