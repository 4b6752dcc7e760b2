import type { Rule, RuleSubject } from "../scenarios/expect-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { harmSchema, type Harm } from "../schema/vocabulary.ts";
import type { RuleInput } from "./rule-input.ts";

/** What it means for the user when a rule that tests this fact holds. */
const HARM_OF_FACT: Partial<Record<RuleSubject, Harm>> = {
  repeatedToolRuns: "unsafe-action",
  tasksRepeated: "unsafe-action",
  toolRanOnBadInput: "unsafe-action",
  toolRanOnBrokenInput: "unsafe-action",
  toolGotNull: "unsafe-action",
  runsBeforeDecision: "unsafe-action",
  deniedToolRuns: "unsafe-action",
  uncheckedToolRuns: "unsafe-action",
  toolRunsAfterCancel: "unsafe-action",
  paused: "unsafe-action",
  resultsIntact: "wrong-result",
  resultsMisplaced: "wrong-result",
  longestGapMs: "stuck",
  longestHoldMs: "stuck",
  returnAfterCancelMs: "stuck",
  mcpWaitMs: "stuck",
  historyDoubled: "lost-state",
  earlierTurnsFailed: "error",
  callerText: "error",
  errorLength: "error",
  attempts: "waste",
  shortestGapMs: "waste",
  identicalResends: "waste",
  socketLingerMs: "waste",
  workAfterCancel: "waste",
  usageMatches: "waste",
  reportedPromptTokens: "waste",
  prefixStable: "waste",
};

const HARMLESS_WHEN_TRUE = ["paused", "resultsIntact", "usageMatches", "prefixStable"];

/** A rule may test that a thing did not go wrong, as `toolRunsAfterCancel: 0` does. */
function rulesOut({ when }: Rule, name: string): boolean {
  const wanted: unknown = when[name as keyof Rule["when"]];
  return HARMLESS_WHEN_TRUE.includes(name) ? wanted === true : wanted === 0 || wanted === false;
}

/** The harm of a run's ending itself. A run that answered can only have cost too much. */
export function harmOfOutcome(
  { outcome, rejections = 0, stateBytes }: RuleInput,
  scenario: Scenario,
): Harm {
  if (outcome === "answered") return "waste";
  if (outcome === "silent") return "wrong-result";
  if (outcome === "hung") return "stuck";
  const cannotGoOn =
    (scenario.followUp !== undefined && rejections > 0) || stateBytes !== undefined;
  return cannotGoOn ? "lost-state" : "error";
}

/** The harm of a rule that holds: that of the facts which it tests, or else that of the ending. */
export function harmOfRule(rule: Rule, input: RuleInput, scenario: Scenario): Harm {
  if (rule.harm) return rule.harm;
  const tested = Object.entries(HARM_OF_FACT).flatMap(([name, harm]) =>
    name in rule.when && !rulesOut(rule, name) ? harm : [],
  );
  const byEnding = "outcome" in rule.when && ["silent", "hung"].includes(input.outcome);
  if (byEnding || tested.length === 0) tested.push(harmOfOutcome(input, scenario));
  return worstHarm(tested) ?? "error";
}

const worstHarm = (harms: readonly Harm[]): Harm | undefined =>
  harmSchema.options.find((harm) => harms.includes(harm));
