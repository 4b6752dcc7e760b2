import { isDeepStrictEqual } from "node:util";
import type { Json } from "../results/trace-schema.ts";
import type { RunOutcome } from "../results/vocabulary.ts";
import { expectedAnswer, scriptsOf, type Scenario } from "../scenarios/scenario.ts";
import type { TrialRecord } from "./record.ts";

/** The whole answer and nothing else, apart from what the model said on the way to it. */
function isRightAnswer(scenario: Scenario, output: Json | undefined): boolean {
  const expected = expectedAnswer(scenario);
  if (expected === null) return false;
  if (typeof expected !== "string") return isDeepStrictEqual(output, expected);
  if (typeof output !== "string") return false;
  const asides = scriptsOf(scenario).flatMap((script) => script.flatMap((step) => step.say ?? []));
  const rest = asides.reduce((text, aside) => text.replace(aside, ""), output);
  return [output, rest].some((text) => text.trim() === expected.trim());
}

export function outcomeOf({ scenario, trace: { ending } }: TrialRecord): RunOutcome {
  if (ending.status !== "returned") return ending.status;
  return isRightAnswer(scenario, ending.output) ? "answered" : "silent";
}

/** Why a trial says nothing about its framework, if the adapter's report cannot be true. */
export function adapterFault(record: TrialRecord): string | undefined {
  const outcome = outcomeOf(record);
  const gaveAnswer = record.served.some(({ event }) => event.reply?.kind === "answer");
  if (outcome === "answered" && !gaveAnswer) {
    return "The adapter reported the right answer, but the model never gave it.";
  }
  if (record.attempts.length > 0 || outcome === "hung" || outcome === "crashed") return undefined;
  const { error } = record.trace.ending;
  const detail = error ? ` It raised ${error.type}: ${error.message}` : "";
  return `The run ended before any request reached the gateway.${detail}`;
}
