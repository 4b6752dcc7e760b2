import { once } from "../base/once.ts";
import type { Watcher } from "../engine/run-trial.ts";
import type { Scheduler } from "../engine/scheduler.ts";
import { judge, type Judgement } from "../judge/judge.ts";
import { adapterView } from "../judge/subject-view.ts";
import type { PlannedTrial } from "../plan/plan.ts";
import { scriptedProvider } from "../providers/scripted.ts";
import { isTrial, judgedRow, notRunRow, type ResultRow } from "../results/rows.ts";
import type { TraceStore } from "../results/trace-store.ts";
import type { Trial } from "../schema/results.ts";
import type { TrialKey } from "../schema/vocabulary.ts";
import type { AdapterRunner, NotRun } from "../subjects/adapter/adapter-runner.ts";
import type { Fingerprints } from "./fingerprints.ts";
import { sharesShortLivedWorker } from "./run-order.ts";

/** To judge a longer trace takes seconds, in which the timers of running trials could not fire. */
const MOST_EVENTS_JUDGED_AT_ONCE = 200;

export interface MeasuredRow {
  /** A long trace is judged when this is first read, so read it after the run. */
  row: ResultRow;
  /** Its trace is from an earlier run. */
  reused: boolean;
}

export interface MeasureContext {
  /**
   * An adapter's place in the order of loading. An optional trial is queued late. Behind the later
   * adapters it would keep its worker alive, and ahead of its own defaults it would need a new fork.
   */
  rankOf(adapter: PlannedTrial["adapter"]): number;
  runner: AdapterRunner;
  scheduler: Scheduler;
  store: TraceStore;
  fingerprints: Fingerprints;
  /** The rows that the folder held before, by the path of their trace. */
  earlier: Map<string | null, Trial>;
  /** The trace from an earlier run that can stand for a trial, if there is one. */
  keptTrace(planned: PlannedTrial): ReturnType<TraceStore["find"]>;
  onStart(planned: PlannedTrial): void;
}

function skippedRow(key: TrialKey, { notRun, reason }: NotRun): MeasuredRow {
  const row: ResultRow =
    notRun === "broken" ? { ...key, message: reason, trace: null } : notRunRow(key, notRun, reason);
  return { row, reused: false };
}

/** A trial's row in the results: from the manifest, from the cache, or from running it. */
export async function measureTrial(
  planned: PlannedTrial,
  context: MeasureContext,
): Promise<MeasuredRow> {
  const { key, scenario } = planned;
  const { runner, scheduler, store, fingerprints } = context;
  const adapter = runner.adapterFor(planned);
  if ("notRun" in adapter) return skippedRow(key, adapter);

  const subject = adapterView(adapter.record);
  const fingerprint = fingerprints.ofTrace(adapter, scenario);
  const judgedWith = fingerprints.ofVerdict(subject, scenario);
  const rowOf = (judgement: Judgement, path: string): ResultRow => {
    const row = judgedRow(key, judgement, path);
    return isTrial(row) ? { ...row, judgedWith } : row;
  };

  const kept = context.keptTrace(planned);
  if (kept) {
    const earlier = context.earlier.get(kept.path);
    const isCurrent = earlier?.judgedWith === judgedWith && !earlier.stale;
    const row = isCurrent ? earlier : rowOf(judge(scenario, kept.read(), subject), kept.path);
    if (isTrial(row)) return { row, reused: true };
  }

  const work = (watcher: Watcher) => {
    context.onStart(planned);
    return runner.run(planned, scriptedProvider, watcher);
  };
  const urgent = sharesShortLivedWorker(scenario);
  const rank = context.rankOf(planned.adapter);
  const isolation = runner.isolationOf(adapter);
  const run = await scheduler.run(work, { isolation, slow: scenario.slow, urgent, rank });
  if ("notRun" in run) return skippedRow(key, run);
  const { trace, defect } = run;
  if (defect === undefined && trace.events.length > MOST_EVENTS_JUDGED_AT_ONCE) {
    const path = store.save(trace, fingerprint);
    // Read back, so that the long traces of a whole run are not in memory together.
    const later = once(() => rowOf(judge(scenario, store.read(path), subject), path));
    return {
      get row() {
        return later();
      },
      reused: false,
    };
  }
  const judgement = defect === undefined ? judge(scenario, trace, subject) : { error: defect };
  const path = store.save(trace, "error" in judgement ? undefined : fingerprint);
  return { row: rowOf(judgement, path), reused: false };
}
