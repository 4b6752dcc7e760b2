import { groupsOf, unique } from "../../harness/base/lists.ts";
import { FIRST_API, modeOf, type Mode } from "../../harness/schema/mode.ts";
import { needsFix } from "../../harness/schema/optional-trial.ts";
import type { ScenarioInfo, Trial } from "../../harness/schema/results.ts";
import { ASSUMED_CAPABILITIES, capabilitySchema } from "../../harness/schema/vocabulary.ts";
import { scenarioName, type Adapter, type Dataset } from "./dataset.ts";
import { remember } from "../../harness/base/remember.ts";
import { setupKey, type Case, type Hardening } from "./setup.ts";
import { apiName } from "./words.ts";

const FIRST_PROVIDER = "openai";

/** The providers that a reader can ask about. Results of the first release name none. */
export const providersIn = remember((data: Dataset) =>
  unique([FIRST_PROVIDER, ...data.scenarios.flatMap(({ standsFor }) => standsFor)]),
);

export const standsFor = (scenario: ScenarioInfo, provider: string) =>
  scenario.standsFor.length === 0 || scenario.standsFor.includes(provider);

/** A reader who uses MCP can meet any of its scenarios, so these are not asked about apart. */
const PARTS_OF_MCP = ["mcp_stdio", "mcp_servers", "mcp_timeout"];

/** What a scenario needs that a reader may or may not use. */
export const featuresIn = (data: Dataset, { needs }: ScenarioInfo) =>
  needs.filter((need) => ![...ASSUMED_CAPABILITIES, ...PARTS_OF_MCP, ...data.modes].includes(need));

export function allFeatures(data: Dataset) {
  const needed = data.scenarios.flatMap((scenario) => featuresIn(data, scenario));
  return capabilitySchema.options.filter((each) => needed.includes(each));
}

/** The API on which a framework calls a provider. Only OpenAI has two, and the quickstart decides. */
export function apiFor(data: Dataset, { defaultApi }: Adapter, provider: string): string {
  if (data.modes.includes(provider)) return provider;
  const isOpenAis = !providersIn(data).includes(defaultApi);
  return provider === FIRST_PROVIDER && isOpenAis ? defaultApi : FIRST_API;
}

/** The modes that can speak for a setup, the nearest first. A stream never speaks for no stream. */
const modesFor = (api: string, stream: boolean): Mode[] =>
  unique([api, FIRST_API]).flatMap((each) =>
    unique([stream, false]).map((streamed) => modeOf({ api: each, stream: streamed })),
  );

export function hardeningOf(data: Dataset, trial: Trial): Hardening {
  if (trial.profile === "hardened") return "caused";
  const [adapter, scenario] = [data.adapter(trial.adapter), data.scenarioOf(trial)];
  if (!adapter || !scenario || adapter.hardened.length === 0) return "left";
  const after = data.cell(adapter, scenario, { mode: trial.mode, profile: "hardened" });
  if (after.state === "outside") return "left";
  if (after.state !== "measured") return "unmeasured";
  if (!needsFix(after.trial)) return "fixed";
  return trial.verdict === "fail" && after.trial.verdict === "warn" ? "eased" : "left";
}

/** The trials of one finding that speak for a provider's users, who do or do not stream. */
function trialsFor(
  data: Dataset,
  adapter: Adapter,
  flawed: Trial[],
  { provider, stream }: { provider: string; stream: boolean },
): Trial[] {
  const api = apiFor(data, adapter, provider);
  const own = adapter.capabilities[modeOf({ api, stream })];
  if (own && "unsupported" in own) return [];
  const pairs = flawed.flatMap((trial) => {
    const scenario = data.scenarioOf(trial);
    if (!scenario || !standsFor(scenario, provider)) return [];
    const nearest = modesFor(api, stream)
      .map((mode) => data.trial(adapter, scenario, { mode }))
      .find(Boolean);
    return nearest ? { trial, nearest } : [];
  });
  const shown = pairs.filter(({ trial, nearest }) => trial.mode === nearest.mode);
  // If it was looked for on the reader's own API and not found, another API cannot stand in.
  const isOwn = ({ nearest }: { nearest: Trial }) => nearest.api === api;
  const isRuledOut = pairs.some(isOwn) && !shown.some(isOwn);
  return isRuledOut ? [] : shown.map(({ trial }) => trial);
}

/** Every way in which some trials, all with one cause, reach a reader's setup. */
export function casesOf(data: Dataset, adapter: Adapter, trials: Trial[]): Case[] {
  const flawed = trials.filter(needsFix);
  const met = providersIn(data).flatMap((provider) =>
    [false, true].flatMap((stream) =>
      trialsFor(data, adapter, flawed, { provider, stream }).map((trial) => {
        const scenario = data.scenarioOf(trial);
        const isOwn = trial.api === apiFor(data, adapter, provider);
        const how = {
          features: scenario ? featuresIn(data, scenario) : [],
          verdict: trial.verdict,
          harm: trial.harm,
          hardening: hardeningOf(data, trial),
          standIn: isOwn ? undefined : apiName(trial.api),
        };
        return { setup: setupKey(provider, stream), how };
      }),
    ),
  );
  return groupsOf(met, ({ how }) => JSON.stringify(how)).map((alike) => ({
    ...alike[0].how,
    setups: unique(alike.map(({ setup }) => setup)),
  }));
}

/** Trials by their scenario, in the order of their first. */
export const byScenario = (data: Dataset, trials: Trial[]) =>
  groupsOf(trials, ({ arena, scenario }) => scenarioName({ arena, id: scenario })).flatMap(
    (own) => {
      const scenario = data.scenarioOf(own[0]);
      return scenario ? { scenario, trials: own } : [];
    },
  );
