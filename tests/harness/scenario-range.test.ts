import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { loadBaseline } from "../../harness/compare/baseline.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { scenarioId } from "../../harness/scenarios/scenario.ts";
import { capabilitySchema, entryCapabilitySchema } from "../../harness/schema/vocabulary.ts";
import { can, miniatures } from "../support/adapters.ts";
import { measure, type Measured } from "../support/cli.ts";

// A scenario that nothing can pass, or nothing can fail, measures nothing.

const hardenable = loadArenas()
  .flatMap(({ scenarios }) => scenarios)
  // tests/kinds/mcp.test.ts has that arena.
  .filter(({ profiles, arena }) => profiles.includes("hardened") && arena !== "mcp");
// The others need a client for another API or setting. tests/kinds/ and the baseline have those.
const faultScenarios = hardenable.filter(({ modes, hardenPassesIn }) =>
  ["plain", "stream"].some((mode) => modes.includes(mode) && hardenPassesIn.includes(mode)),
);
const isScored = ({ expect: { outcomes } }) => Object.values(outcomes).includes("pass");
const scored = faultScenarios.filter(isScored);
const only = ["--scenario", scored.map(scenarioId).join(), "--mode", "plain,stream"];

/** The control, but it goes on after a cancel, and reports success whatever happens. */
const CARELESS = `
  import { setTimeout as sleep } from "node:timers/promises";
  async function careless(job) {
    const deaf = { ...job, signal: () => new AbortController().signal, maxCalls: 3, timeoutMs: 7000 };
    const run = job.roles.length > 0 ? features.subagent : honest;
    const again = async (error) => /HTTP 429/.test(error) && (await sleep(2000), run(deaf));
    await run(deaf).catch(again).catch(() => {});
    return { output: "All is well." };
  }`;

let careful: Measured;
let careless: Measured;
beforeAll(async () => {
  const entries = ["run", ...entryCapabilitySchema.options].map((name) =>
    name.endsWith("conversation")
      ? `export const ${name} = (job) => () => careless(job);`
      : `export const ${name} = careless;`,
  );
  const source = `${CARELESS}\n${entries.join("\n")}`;
  const adapters = join(import.meta.dirname, "..", "fixtures", "adapters");
  [careful, careless] = await Promise.all([
    measure(["--adapters", adapters, "--adapter", "careful", ...only]),
    measure([
      ...miniatures({ careless: { source, manifest: can(...capabilitySchema.options) } }),
      ...only,
    ]),
  ]);
});

const describeTrial = ({ scenario, mode, verdict, reason }) =>
  `${scenario} ${mode}: ${verdict}: ${reason}`;
const covered = ({ results }: Measured) =>
  new Set(results.trials.map((t) => `${t.arena}/${t.scenario}`));

it("has the 38 kinds of field fault", () => {
  expect(new Set(faultScenarios.flatMap(({ labels }) => labels.kind ?? [])).size).toBe(38);
});

it("has 45 further kinds, each with a pass among the real adapters or in tests/kinds/", () => {
  const kindsOf = (scenarios) => new Set(scenarios.flatMap(({ labels }) => labels.kind ?? []));
  const further = [...kindsOf(hardenable)].filter((kind) => !kindsOf(faultScenarios).has(kind));
  expect(further).toHaveLength(45);
  const { trials } = loadBaseline(join(projectRoot, "baseline"));
  const passed = (kind) => trials.some((t) => t.scenario.startsWith(kind) && t.verdict === "pass");
  // Every framework hands that text back, which is not scored.
  expect(further.filter((kind) => !passed(kind))).toEqual(["tool-call-in-content"]);
});

it("lets a careful loop pass every scored fault scenario", () => {
  expect(covered(careful)).toEqual(new Set(scored.map(scenarioId)));
  expect(
    careful.results.trials.filter(({ verdict }) => verdict !== "pass").map(describeTrial),
  ).toEqual([]);
});

it("fails a careless one on every scored fault scenario", () => {
  expect(covered(careless)).toEqual(new Set(scored.map(scenarioId)));
  // A cancel that comes late, and starts no tool, costs only time.
  const late = ["a", "b", "c", "d"].map((id) => `cancel-not-propagated-${id}: warn`);
  const notFailed = careless.results.trials.filter(({ verdict }) => verdict !== "fail");
  expect(notFailed.map(({ scenario, verdict }) => `${scenario}: ${verdict}`)).toEqual(late);
});
