import { unique } from "../base/lists.ts";
import type { TrialRecord } from "../judge/record.ts";
import { tests, UNSEEN_FACTS, withoutRules } from "../probe/rules.ts";
import { callsOf, capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import type { Facts } from "../schema/facts.ts";
import { callStyleOf, modeOf, type CallStyle } from "../schema/mode.ts";
import type { Capability } from "../schema/vocabulary.ts";
import { apiNamed } from "../wire/formats.ts";
import type { StatedEnding } from "./stated-ending.ts";

// A verdict must not rest on a setting that only an adapter makes, or a fact that only it reports.

type Fact = keyof Facts;

const USAGE_FACTS: Fact[] = ["usageMatches", "reportedPromptTokens"];
const ADAPTER_FACTS: Fact[] = [
  ...USAGE_FACTS,
  ...(["promptSplit", "historyDoubled", "unrequestedFields", "socketLingerMs"] as const),
];

const ORDINARY: Capability[] = ["tool_calls", "async_tools"];
/** The author of a scenario knows what it asks of their agent. */
const IN_OWN_SCENARIO: Capability[] = [...ORDINARY, "structured", "conversation"];

/** Why no caller's run can be judged on a scenario, if so. */
export function needsAdapter(scenario: Scenario): string | undefined {
  const { origin, options, budget, script, model, expect } = scenario;
  const usual = origin.userDefined ? IN_OWN_SCENARIO : ORDINARY;
  const feature = capabilitiesOf(scenario).find((need) => !usual.includes(need));
  if (feature) return `needs the feature "${feature}", which only an adapter can switch on`;
  if (expect.rules.some((rule) => tests(rule, USAGE_FACTS))) {
    return "is about the usage that a framework reports, which only an adapter can tell";
  }
  const isBudgeted = budget !== 6 || script.some(({ forever }) => forever);
  const isSet = isBudgeted || model !== undefined || Object.keys(options).length > 0;
  if (isSet && !origin.userDefined) return "needs a setting that only an adapter makes";
  return undefined;
}

/** Why the scenario does not fit the agent that made these requests, if so. */
export function misfit({ scenario, accepted }: TrialRecord, style: CallStyle): string | undefined {
  const offered = accepted.flatMap(({ prompt }) => prompt.tools.map(({ name }) => name));
  const absent = callsOf(scenario).find(
    ({ tool, until }) => until !== "feedback" && !offered.includes(tool),
  );
  if (absent && accepted.some(({ event }) => event.reply?.kind === "decline")) {
    return `calls the tool "${absent.tool}", which your agent did not offer. Give it the scenario's tools, or write a scenario that calls your own`;
  }
  if (scenario.origin.userDefined || scenario.modes.includes(modeOf(style))) return undefined;
  const written = scenario.modes.map(callStyleOf);
  if (!style.stream && written.every(({ stream }) => stream)) {
    return "is about a stream, and your agent did not ask for one";
  }
  const spellsOutReply = scenario.faults.some(
    ({ status = 200, body, set, remove, insert, when, frames = [] }) =>
      (set ?? remove ?? insert ?? when ?? (status === 200 ? body : undefined)) !== undefined ||
      frames.some((frame) => "data" in frame || "delta" in frame || "raw" in frame),
  );
  if (!spellsOutReply) return undefined;
  const titles = unique(written.map(({ api }) => api))
    .map((api) => apiNamed(api).title)
    .join(" and ");
  return written.some(({ api }) => api === style.api)
    ? "is written for a reply that is not streamed"
    : `is written for ${titles}, and your agent uses ${apiNamed(style.api).title}`;
}

/** The agent's own tools run out of the gateway's sight. */
export function unseenFacts(scenario: Scenario): Fact[] {
  const runsOwnTools = callsOf(scenario).some((call) => call.external || call.until === "reply");
  const ofTools = UNSEEN_FACTS.filter((fact) => runsOwnTools && fact !== "outputEmpty");
  return [...ADAPTER_FACTS, ...ofTools];
}

/** The scenario without the rules that this ending gives no ground for. */
export function fairTo(scenario: Scenario, { status, error }: StatedEnding): Scenario {
  const errorUnseen = status === "raised" && !error;
  const unseen = [...unseenFacts(scenario), ...(errorUnseen ? ["callerText"] : [])];
  return { ...withoutRules(scenario, (rule) => tests(rule, unseen)), contract: [], watch: 0 };
}
