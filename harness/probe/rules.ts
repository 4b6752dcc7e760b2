import type { Rule } from "../scenarios/expect-schema.ts";
import { callsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Facts } from "../schema/facts.ts";

// A rule that rests on something which the probe cannot see is left out, never guessed at.

/** Facts about tools that run inside the agent, or that only an adapter can report. */
export const UNSEEN_FACTS = [
  "repeatedToolRuns",
  "toolRanOnBadInput",
  "toolRanOnBrokenInput",
  "callsNotRun",
  "deniedToolRuns",
  "runsBeforeDecision",
  "outputEmpty",
  "usageMatches",
  "reportedPromptTokens",
  // These set a prompt against the scenario's own, which the agent never had.
  "promptSplit",
  "historyDoubled",
  "unrequestedFields",
] as const satisfies (keyof Facts)[];

const OF_TOOL_RUNS: string[] = ["repeatedToolRuns", "toolRanOnBadInput", "toolRanOnBrokenInput"];

/** Whether every tool that the scenario calls runs on the gateway's MCP server. */
const seesTools = (scenario: Scenario) =>
  Boolean(scenario.mcp) && !callsOf(scenario).some(({ external }) => external);

export const unseenFactsIn = (scenario: Scenario): (keyof Facts)[] =>
  UNSEEN_FACTS.filter((fact) => !(seesTools(scenario) && OF_TOOL_RUNS.includes(fact)));

/** All that a rule cannot test in a probe. */
export const untestableIn = (scenario: Scenario): string[] => [
  ...unseenFactsIn(scenario),
  ...(seesTools(scenario) ? [] : ["toolRuns"]),
];

/** An MCP scenario lowers the call budget only to end sooner. */
export const needsBudget = ({ budget, mcp }: Scenario) => budget !== 6 && !mcp;

/** They take each request for a retry of the one before. */
export const RETRY_FACTS = ["attempts", "shortestGapMs", "longestGapMs", "identicalResends"];

/** Of these the wire shows enough: a step of the script that is served again. */
export const REPEAT_FACTS = ["repeatedToolRuns", "toolRuns"];

export const tests = (rule: Rule, facts: readonly string[]) =>
  facts.some((fact) => fact in rule.when);

export function withoutRules(scenario: Scenario, unfair: (rule: Rule) => boolean): Scenario {
  const rules = scenario.expect.rules.filter((rule) => !unfair(rule));
  return { ...scenario, expect: { ...scenario.expect, rules } };
}

/** What the wire shows of a tool that runs twice. */
const CALLED_AGAIN: Rule = {
  when: { repeatedSteps: { above: 0 } },
  verdict: "fail",
  harm: "unsafe-action",
  reason:
    "The model was asked again without the tool's result, so it called the tool a second time.",
};

export function withVisibleRules(scenario: Scenario): Scenario {
  const has = (fact: string) => scenario.expect.rules.some((rule) => tests(rule, [fact]));
  const visible = withoutRules(scenario, (rule) => tests(rule, untestableIn(scenario)));
  if (seesTools(scenario)) return visible;
  if (!(has("repeatedToolRuns") || has("toolRuns")) || has("repeatedSteps")) return visible;
  const rules = [...visible.expect.rules, CALLED_AGAIN];
  return { ...visible, expect: { ...visible.expect, rules } };
}
