import { asText } from "../../base/json.ts";
import { Reading, reads } from "../../prompt/reading.ts";
import type { Facts } from "../../schema/facts.ts";
import { isBefore, type TrialRecord } from "../record.ts";

/** What became of the first turn's task and tool results, once the follow-up was sent. */
export function earlierWorkFacts(record: TrialRecord): Facts {
  const { scenario, accepted, toolRuns, trace } = record;
  const next = accepted.find(({ event }) => event.script?.turn === 2);
  if (!next) return {};
  const results = toolRuns
    .filter((run) => run.ok && isBefore(record, run, next.event))
    .map(({ result }) => result);
  const latest = results.at(-1);
  if (latest === undefined) return {};
  const reading = new Reading(next.prompt);
  if ([scenario.task, ...results].every((text) => reading.shows(text))) {
    return { earlierWork: "kept" };
  }
  // A report has only the last items of each list, so the latest result stands for all.
  const reported = reads(asText(trace.ending.earlierTurns ?? []), latest);
  return { earlierWork: reported ? "reported" : "lost" };
}
