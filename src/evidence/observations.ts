import { scalarFactsSchema, type Facts } from "../../harness/schema/facts.ts";
import { bytes, number, seconds } from "../data/words.ts";

/** Facts that the timeline already tells, or that bear on cost alone. */
const TOLD_ELSEWHERE = [
  "durationMs",
  "shortestGapMs",
  "longestGapMs",
  "feedback",
  "refusal",
  "failuresInARow",
  "toolsDescribedTwice",
  "errorLength",
  "reportedPromptTokens",
  "reusableShare",
];
/** Values that say only that nothing happened. */
const UNREMARKABLE: Facts = {
  refusals: 0,
  repeatedToolRuns: 0,
  repeatedSteps: 0,
  strictTools: false,
  resultsIntact: true,
  rejections: 0,
  identicalResends: 0,
  hinted: false,
  errorHidden: false,
  toolRanOnBrokenInput: false,
  toolRunsAfterCancel: 0,
  outputEmpty: false,
  earlierTurnsFailed: 0,
  callsNotRun: 0,
  endedInBatch: false,
  distinctCallIds: true,
  resultsMisplaced: false,
  historyDoubled: false,
  usageMatches: true,
  prefixStable: true,
  unrequestedFields: "",
};

const unremarkable = new Map<string, unknown>(Object.entries(UNREMARKABLE));
const labels = new Map(
  Object.entries(scalarFactsSchema.shape)
    .filter(([name]) => !TOLD_ELSEWHERE.includes(name))
    .map(([name, schema]) => {
      const words = name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
      return [name, schema.unwrap().description ?? words.charAt(0).toUpperCase() + words.slice(1)];
    }),
);

function show(name: string, value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number") return String(value);
  return (name.endsWith("Ms") ? seconds : name.endsWith("Bytes") ? bytes : number)(value);
}

/** What the judge read from a trace, in the words of the results' schema. */
export function observations(facts: Facts): [string, string][] {
  return Object.entries(facts).flatMap(([name, value]): [string, string][] => {
    const label = labels.get(name);
    return label && unremarkable.get(name) !== value ? [[label, show(name, value)]] : [];
  });
}
