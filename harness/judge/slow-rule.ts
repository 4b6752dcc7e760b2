import type { Rule } from "../scenarios/expect-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { PatternError } from "../scenarios/time-limit.ts";

function patternsOf({ when, request }: Rule): (string | undefined)[] {
  const tests = Object.values(when).filter((test) => typeof test === "object");
  return [
    ...tests.flatMap(({ matches, lacks }) => [matches, lacks]),
    ...[request?.has, request?.hasNonJson],
  ];
}

/** Turns a pattern that gives no result into an error that names its rule. */
export function unlessRuleIsSlow<T>(scenario: Scenario, judge: () => T): T | { error: string } {
  try {
    return judge();
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    const index = scenario.expect.rules.findIndex((r) => patternsOf(r).includes(error.source));
    const place = index < 0 ? "toolsRefused" : `rules[${index}]`;
    return { error: `${scenario.origin.file}: expect.${place}: ${error.message}` };
  }
}
