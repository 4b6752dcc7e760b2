import { describe, expect, it } from "vitest";
import { describeScenario } from "../../harness/plan/catalog.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { planTrials } from "../../harness/plan/plan.ts";
import { selectScenarios, selectVariants, type Filter } from "../../harness/plan/select.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { modelOn, needsTextArguments } from "../../harness/scenarios/on-api.ts";
import { capabilitiesOf } from "../../harness/scenarios/scenario.ts";
import { optionalIn } from "../../harness/schema/optional-trial.ts";
import { can, miniatures } from "../support/adapters.ts";
import { measure } from "../support/cli.ts";
import { folderWith, scenarioWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

describe("a scenario on several APIs", () => {
  it("asks for each API's usual model, unless it names one", () => {
    const named = scenarioWith({ model: { gemini: "gemini-3-flash-preview" } });
    expect(["chat", "anthropic", "gemini"].map((api) => modelOn(named, api))).toEqual([
      "gpt-4o-mini",
      "claude-haiku-4-5",
      "gemini-3-flash-preview",
    ]);
    expect(modelOn(scenarioWith({ model: "mine" }), "gemini")).toBe("mine");
    expect(() => scenarioWith({ model: { gemnii: "x" } })).toThrow(/gemnii/);
  });

  it("is left out of a mode that cannot carry its malformed arguments", () => {
    const calls = [{ tool: "search", raw: '{"query": "Cal', until: "feedback" }];
    const cut = scenarioWith({ script: [{ calls }, { answer: "Done." }] });
    const modes = ["plain", "responses", "anthropic", "anthropic-stream", "gemini-stream"];
    expect(modes.filter((mode) => needsTextArguments(cut, mode))).toEqual([
      "anthropic",
      "gemini-stream",
    ]);
  });

  it("asks for a capability for each setting, a retry count of 0 too", () => {
    const scenario = scenarioWith({ settings: { retries: 0, fallbackModel: "other" } });
    expect(capabilitiesOf(scenario)).toEqual(["retries", "fallback_model"]);
  });

  it("stands for the owners of its APIs, unless it says otherwise", () => {
    const standsFor = (fields: object) => describeScenario(scenarioWith(fields)).standsFor;
    expect(standsFor({ modes: ["plain", "responses", "gemini"] })).toEqual(["openai", "gemini"]);
    expect(standsFor({ provider: "compatible" })).toEqual(["compatible"]);
    expect(standsFor({ standsFor: "all" })).toHaveLength(4);
  });

  it("is not run on an API whose provider it does not stand for, if it is built in", () => {
    const strays = loadArenas()
      .flatMap(({ scenarios }) => scenarios.map(describeScenario))
      .filter(({ modes, standsFor }) =>
        ["anthropic", "gemini"].some(
          (api) => modes.some((mode) => mode.startsWith(api)) && !standsFor.includes(api),
        ),
      );
    expect(strays.map(({ id }) => id)).toEqual([]);
  });
});

it("keeps a quick run to OpenAI's APIs, unless another or an arena is named", () => {
  const scenario = scenarioWith({ modes: ["plain", "responses", "gemini"] });
  const trials = planTrials(loadAdapters().slice(0, 1), [scenario]);
  const modesOf = (filter: Filter) =>
    selectVariants(trials, { quick: true, ...filter }).map(({ key }) => key.mode);
  expect(modesOf({})).toEqual(["plain", "responses"]);
  expect(modesOf({ api: ["gemini"] })).toEqual(["gemini"]);
  expect(modesOf({ arena: ["b"] })).toHaveLength(3);
});

it("leaves MCP out of a quick run, unless an arena is named", () => {
  const adapters = loadAdapters().filter(({ manifest }) => manifest.quick);
  const trials = planTrials(adapters, selectScenarios(loadArenas(), {}));
  const hasMcp = (filter: Filter) =>
    selectVariants(trials, { quick: true, ...filter }).some(({ scenario }) => scenario.mcp);
  expect([{}, { mode: ["plain"] }, { arena: ["mcp"] }].map(hasMcp)).toEqual([false, false, true]);
});

it("touches every adapter, mode and arena without the slow scenarios", () => {
  const touched = (skipSlow: boolean) => {
    const plan = planTrials(loadAdapters(), selectScenarios(loadArenas(), { skipSlow }));
    return {
      slow: plan.some(({ scenario }) => scenario.slow),
      parts: new Set(plan.flatMap(({ key }) => [`${key.adapter} ${key.mode}`, key.arena])),
    };
  };
  expect(touched(true)).toEqual({ slow: false, parts: touched(false).parts });
});

describe("optional hardened trials", () => {
  const retries = `export const run = (job) =>
    honest(job).catch((error) => (job.profile === "hardened" ? honest(job) : Promise.reject(error)));`;
  const hardened = [{ name: "retry", summary: "Try again.", mends: ["custom/*"] }];
  const adapters = miniatures({
    twice: { source: retries, manifest: { ...can("gemini"), hardened } },
  });
  const usual = {
    ...{ title: "A case", task: "Say it.", script: [{ answer: "It is said." }] },
    ...{ modes: ["plain", "gemini"], profiles: ["default", "hardened"], hardenPassesIn: ["plain"] },
  };
  const casesWith = (outcomes: object) => [
    ...adapters,
    "--scenarios",
    folderWith({
      "fine.yaml": usual,
      "faulty.yaml": { ...usual, faults: [{ status: 500 }], expect: { outcomes } },
    }),
  ];
  const hardenedIn = ({ trials }: { trials: Record<string, unknown>[] }) =>
    trials.flatMap((t) => (t.profile === "hardened" ? `${t.scenario} ${t.mode} ${t.verdict}` : []));

  it("run only where the default has trouble, and go when it no longer has", async () => {
    const { out, results } = await measure(casesWith({ answered: "pass" }));
    expect(hardenedIn(results)).toEqual([
      "faulty gemini pass",
      "faulty plain pass",
      "fine plain pass",
    ]);
    const again = await measure(casesWith({ answered: "pass", raised: "pass" }), { out });
    expect(hardenedIn(again.results)).toEqual(["faulty plain pass", "fine plain pass"]);
  });

  it("are those on a pass in any mode, for an adapter that has few, unless the scenario checks fixes", async () => {
    const sparing = miniatures({
      few: { source: retries, manifest: { hardened, fewHardenedPasses: true } },
      many: { source: retries, manifest: { hardened } },
    });
    const unchecked = { ...usual, checksFixes: false };
    const expectation = { outcomes: { answered: "pass" } };
    const scenarios = folderWith({
      "control.yaml": usual,
      "fine.yaml": unchecked,
      "faulty.yaml": { ...unchecked, faults: [{ status: 500 }], expect: expectation },
    });
    const { results } = await measure([...sparing, "--scenarios", scenarios]);
    const of = (id: string) => ({ trials: results.trials.filter(({ adapter }) => adapter === id) });
    expect(hardenedIn(of("few"))).toEqual(["control plain pass", "faulty plain pass"]);
    expect(hardenedIn(of("many"))).toHaveLength(3);
    // Those who read the results must find the same trials optional.
    const optional = results.trials.filter(optionalIn(results.catalog));
    expect(optional.map(({ adapter, scenario }) => `${adapter} ${scenario}`)).toEqual([
      "few faulty",
    ]);
  });

  it("stay in the shard of their default trial", async () => {
    const args = [...casesWith({ answered: "pass" }), "--scenario", "fine", "--mode", "gemini"];
    const shards = await Promise.all(["1/2", "2/2"].map((s) => measure([...args, "--shard", s])));
    expect(shards.map(({ results }) => results.trials.length)).toEqual([1, 0]);
    const merged = await inProcess(["merge", ...shards.map((s) => s.out), "--out", folderWith()]);
    expect(merged.exitCode, String(merged.stderr)).toBe(0);
  });
});

it("holds the fairness contract on each API, and a declared breach only where it is declared", async () => {
  const breach = { check: "budget-exact", summary: "It does.", evidence: "Its source." };
  const adapters = miniatures({
    overspends: {
      source: `export const run = (job) =>
        honest({ ...job, maxCalls: job.maxCalls + (job.api === "chat" ? 0 : 1) });`,
      manifest: { ...can("anthropic", "gemini"), breaches: [{ ...breach, apis: ["gemini"] }] },
    },
  });
  const { results, run } = await measure([...adapters, "--scenario", "budget-3,budget-6"]);
  const entries = results.contract.filter(({ check }) => check === "budget-exact");
  expect(Object.fromEntries(entries.map(({ api, status }) => [api, status]))).toEqual({
    chat: "kept",
    anthropic: "breached",
    gemini: "declared",
  });
  expect(run.exitCode).toBe(1);
});
