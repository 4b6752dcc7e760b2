import { once } from "../base/once.ts";
import type { Judgement } from "../judge/judge.ts";
import type { MeasuredAdapter } from "../schema/adapter.ts";
import { callStyleOf } from "../schema/mode.ts";
import type { Catalog, Trial, TrialError } from "../schema/results.ts";
import { FORMAT_VERSION, type TrialKey } from "../schema/vocabulary.ts";
import { thisCommit } from "./this-commit.ts";
import { thisMachine } from "./this-machine.ts";
import type { Measurements } from "./update.ts";

/** What a planned trial leaves in the results: a verdict, or a fault of ours. */
export type ResultRow = Trial | TrialError;

export const isTrial = (row: ResultRow): row is Trial => "verdict" in row;

/** The row of a trial that did not run. */
export function notRunRow(
  key: TrialKey,
  outcome: "unsupported" | "unavailable",
  reason: string,
): Trial {
  return {
    ...{ ...key, ...callStyleOf(key.mode), outcome, verdict: "info", reason },
    ...{ attempts: 0, modelCalls: 0, toolRuns: 0, promptTokens: 0, requestBytes: 0 },
    ...{ trace: null, facts: {} },
  };
}

/** The row of a trial that ran, with the path of its stored trace. */
export function judgedRow(key: TrialKey, judgement: Judgement, trace: string): ResultRow {
  return {
    ...("error" in judgement ? { ...key, message: judgement.error } : judgement.trial),
    trace,
  };
}

const runningCommit = once(thisCommit);

/** The results of a run that has just ended on this machine. */
export function collectRun(
  catalog: Catalog,
  adapters: MeasuredAdapter[],
  rows: ResultRow[],
): Measurements {
  return {
    formatVersion: FORMAT_VERSION,
    measuredAt: new Date().toISOString(),
    commit: runningCommit(),
    machine: thisMachine(),
    catalog,
    adapters,
    trials: rows.filter(isTrial),
    errors: rows.flatMap((row) => (isTrial(row) ? [] : row)),
  };
}
