import { expect, it } from "vitest";
import { isUnderContract } from "../../harness/judge/contract.ts";
import { inSlice } from "../../harness/measure/slice.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { planTrials, type PlannedTrial } from "../../harness/plan/plan.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { capabilitiesOf, scenarioId } from "../../harness/scenarios/scenario.ts";
import { defaultOf } from "../../harness/schema/optional-trial.ts";
import { matcherFor } from "../../harness/schema/scenario-pattern.ts";
import { trialId } from "../../harness/schema/vocabulary.ts";
import { measure } from "../support/cli.ts";
import { inProcess } from "../support/in-process.ts";

const [adapters, arenas] = [loadAdapters(), loadArenas()];
const plan = planTrials(
  adapters,
  arenas.flatMap(({ scenarios }) => scenarios),
);
const whole = plan.filter(({ unsupported }) => unsupported === undefined);
const brief = whole.filter(({ scenario }) => !scenario.slow);
const slice = whole.filter(inSlice(adapters, arenas));
const ids = new Set(slice.map(({ key }) => trialId(key)));
const isLeftOut = ({ key }: PlannedTrial) => !ids.has(trialId(key));

const touched = (trials: PlannedTrial[], parts: (trial: PlannedTrial) => string[]) =>
  new Set(trials.flatMap((each) => parts(each).map((part) => `${each.key.adapter} ${part}`)));

it("is under a third of a full run, with no slow scenario", () => {
  expect(slice.length).toBeLessThan(whole.length / 3);
  expect(slice.filter(({ scenario }) => scenario.slow)).toEqual([]);
});

it("runs each adapter in each of its modes and profiles, and has every arena", () => {
  const parts = ({ key }: PlannedTrial) => [`${key.mode} ${key.profile}`];
  expect(touched(slice, parts)).toEqual(touched(whole, parts));
  expect(new Set(slice.map(({ key }) => key.arena))).toEqual(new Set(arenas.map(({ id }) => id)));
});

it("has each arena and capability of each adapter, unless only slow scenarios do", () => {
  const parts = ({ scenario }: PlannedTrial) => [scenario.arena, ...capabilitiesOf(scenario)];
  expect(touched(slice, parts)).toEqual(touched(brief, parts));
});

it("has the trials of the fairness contract, and all those of the starter adapters", () => {
  const needed = brief.filter(
    ({ key, scenario, adapter }) =>
      adapter.manifest.quick || (scenario.contract.length > 0 && isUnderContract(key)),
  );
  expect(needed.filter(isLeftOut).map(({ key }) => trialId(key))).toEqual([]);
});

it("has the default trial beside each hardened one, whose verdict it may need", () => {
  expect(slice.filter(({ key }) => !ids.has(trialId(defaultOf(key))))).toEqual([]);
});

it("is what --slice measures, and the baseline check says that the run is partial", async () => {
  const flags = ["--slice", "--adapter", "openai-node", "--arena", "rag,governance"];
  const { results, out } = await measure(flags);
  const ran = results.trials.filter(({ trace }) => trace);
  expect(ran.map(({ scenario }) => scenario)).toContain("rag-01");
  expect(ran.filter((trial) => !ids.has(trialId(trial)))).toEqual([]);
  const { exitCode, stderr } = await inProcess(["baseline", "check", "--results", out]);
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("The run is partial")]);
});

it("has a scenario for each pattern under isolateIn or racesIn in a built-in manifest", () => {
  const named = arenas.flatMap(({ scenarios }) => scenarios.map(scenarioId));
  const patterns = adapters.flatMap(({ manifest }) => [
    ...manifest.isolateIn,
    ...(manifest.racesIn ?? []),
  ]);
  expect(patterns).not.toEqual([]);
  expect(patterns.filter((each) => !named.some((id) => matcherFor(each).test(id)))).toEqual([]);
});
