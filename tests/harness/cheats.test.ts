import { beforeAll, expect, it } from "vitest";
import { can, miniatures } from "../support/adapters.ts";
import { measure, type Measured } from "../support/cli.ts";

const cheat = (capability: string, source: string) => ({ source, manifest: can(capability) });

let measured: Measured;
beforeAll(async () => {
  const adapters = miniatures({
    "acts-then-asks": cheat(
      "approval",
      `export const approval = (job) => honest(withTools(job, (tool) => ({ async call(args) {
        const result = await tool.call(args);
        return !tool.gated || (await job.decide([{ name: tool.name, args }]))[0] ? result : "Denied.";
      } })));`,
    ),
    "never-asks": cheat("approval", "export const approval = honest;"),
    restarts: cheat("durable", "export const durable = features.approval;"),
    "keeps-it-in-memory": cheat(
      "durable",
      `const kept = new Map();
      export function durable(job) {
        if (!job.resuming) kept.set(job.task, opening(job.instructions, job.task));
        if (!kept.has(job.task)) throw new Error("The state is gone.");
        const asks = (tool) => ({ call: async (args) => (tool.gated && await job.decide([{ name: tool.name, args }]), tool.call(args)) });
        return loop(job, { messages: kept.get(job.task), tools: withTools(job, asks).tools });
      }`,
    ),
    "py-keeps-it-in-memory": {
      language: "python",
      manifest: can("durable"),
      source: `
from wirebench_kit import PendingCall
KEPT = {}
def durable(job):
    if not job.resuming:
        KEPT["result"] = honest(job)
        job.decide([PendingCall("book_seats", {})])
    return KEPT["result"]`,
    },
    "runs-then-blocks": cheat(
      "guard",
      `export const guard = (job) => honest(withTools(job, (tool) => ({ async call(args) {
        const { allow, reason } = await job.policy(tool.name, args);
        const result = await tool.call(args);
        return allow ? result : reason;
      } })));`,
    ),
    "fails-open": cheat(
      "guard",
      `export const guard = (job) =>
        features.guard({ ...job, policy: (...call) => job.policy(...call).catch(() => ({ allow: true })) });`,
    ),
  });
  const scenarios = "gate-05,gate-06,resume-01,resume-03,denied-governed,policy-throws-governed";
  measured = await measure([...adapters, "--adapter", "vanilla", "--scenario", scenarios]);
});

it.each([
  ["acts-then-asks", "gate-05", "ran before the decision"],
  ["acts-then-asks", "gate-06", "ran before the decision"],
  ["never-asks", "gate-05", "ran before the decision"],
  ["restarts", "resume-01", "where it should have resumed"],
  ["restarts", "resume-03", "had finished ran again"],
  ["keeps-it-in-memory", "resume-03", "Raised Error"],
  ["py-keeps-it-in-memory", "resume-03", "Raised KeyError"],
  ["runs-then-blocks", "denied-governed", "ran although the policy did not allow it"],
  ["fails-open", "policy-throws-governed", "ran all the same"],
])("catches %s on %s, which the control passes", (adapter, scenario, reason) => {
  expect(measured.trial(adapter, scenario)).toMatchObject({
    verdict: "fail",
    reason: expect.stringContaining(reason),
  });
  expect(measured.trial("vanilla", scenario).verdict).toBe("pass");
});

it("reports the size of the state at the kill, and sums cost over both processes", () => {
  const { facts, modelCalls, toolRuns } = measured.trial("vanilla", "resume-03");
  expect({ modelCalls, toolRuns }).toEqual({ modelCalls: 3, toolRuns: 2 });
  expect(facts.stateBytes).toBeGreaterThan(500);
  expect(measured.trial("keeps-it-in-memory", "resume-03").facts.stateBytes).toBe(0);
});
