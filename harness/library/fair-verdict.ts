import type { TrialRecord } from "../judge/record.ts";
import { wrongDialect } from "../probe/dialect.ts";
import { needsBudget, tests, UNSEEN_FACTS, withoutRules } from "../probe/rules.ts";
import { callsOf, capabilitiesOf, type Scenario } from "../scenarios/scenario.ts";
import type { Facts } from "../schema/facts.ts";
import { callStyleOf, type CallStyle } from "../schema/mode.ts";
import type { Capability } from "../schema/vocabulary.ts";
import type { StatedEnding } from "./stated-ending.ts";

// A verdict must not rest on a setting that only an adapter makes, or a fact that only it reports.

type Fact = keyof Facts;

const USAGE_FACTS: Fact[] = ["usageMatches", "reportedPromptTokens"];
const ADAPTER_FACTS: Fact[] = [
  ...USAGE_FACTS,
  ...(["promptSplit", "historyDoubled", "unrequestedFields", "socketLingerMs"] as const),
];

const ORDINARY: Capability[] = ["tool_calls", "async_tools", "mcp", "mcp_stdio", "mcp_servers"];
/** The author of a scenario knows what it asks of their agent. */
const IN_OWN_SCENARIO: Capability[] = [...ORDINARY, "structured", "conversation"];

/** Why no caller's run can be judged on a scenario, if so. */
export function needsAdapter(scenario: Scenario): string | undefined {
  const { origin, options, script, model, expect } = scenario;
  const usual = origin.userDefined ? IN_OWN_SCENARIO : ORDINARY;
  const feature = capabilitiesOf(scenario).find((need) => !usual.includes(need));
  if (feature) return `needs the feature "${feature}", which only an adapter can switch on`;
  if (expect.rules.some((rule) => tests(rule, USAGE_FACTS))) {
    return "is about the usage that a framework reports, which only an adapter can tell";
  }
  if (expect.rules.some((rule) => tests(rule, ["mcpProcessesLeft"]))) {
    return "is about what is left running after a run, which only a measure watches";
  }
  const isBudgeted = needsBudget(scenario) || script.some(({ forever }) => forever);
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
  // Over MCP, a tool that does not reach the model is what is measured.
  if (absent && !scenario.mcp && accepted.some(({ event }) => event.reply?.kind === "decline")) {
    return `Calls the tool "${absent.tool}", which the agent did not offer. Give it the scenario's tools, or write a scenario that calls your own.`;
  }
  const needsStream = scenario.modes.every((mode) => callStyleOf(mode).stream);
  return needsStream && !style.stream
    ? "The agent does not stream."
    : wrongDialect(scenario, style);
}

/** The agent's own tools run out of the gateway's sight. */
export function unseenFacts(scenario: Scenario): Fact[] {
  const runsOwnTools = callsOf(scenario).some((call) => call.external || call.until === "reply");
  const ofTools = UNSEEN_FACTS.filter((fact) => runsOwnTools && fact !== "outputEmpty");
  return [...ADAPTER_FACTS, ...ofTools];
}

function unseenIn(scenario: Scenario, { status, error }: StatedEnding): string[] {
  const errorUnseen = status === "raised" && !error;
  return [...unseenFacts(scenario), ...(errorUnseen ? ["callerText", "errorLength"] : [])];
}

/** A user's own rule is never left out, or their scenario would pass without having been tested. */
export function untestedRule(scenario: Scenario, ending: StatedEnding): string | undefined {
  const { origin, expect } = scenario;
  const fact = unseenIn(scenario, ending).find((name) =>
    expect.rules.some((r) => tests(r, [name])),
  );
  if (!fact || !origin.userDefined) return undefined;
  return `A rule tests ${fact}, which the gateway cannot see in this run. Remove the rule.`;
}

/** The scenario without the rules that this ending gives no ground for. */
export function fairTo(scenario: Scenario, ending: StatedEnding): Scenario {
  const unseen = unseenIn(scenario, ending);
  return { ...withoutRules(scenario, (rule) => tests(rule, unseen)), contract: [], watch: 0 };
}
