import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { groupBy } from "../base/lists.ts";
import { remember } from "../base/remember.ts";
import type { Progress } from "../engine/progress.ts";
import { Scheduler } from "../engine/scheduler.ts";
import { isOptionalTrial, type PlannedTrial } from "../plan/plan.ts";
import { selectOneScenario } from "../plan/select.ts";
import { isTrial } from "../results/rows.ts";
import type { TraceStore } from "../results/trace-store.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import type { MeasuredAdapter } from "../schema/adapter.ts";
import { defaultOf, needsFix } from "../schema/optional-trial.ts";
import type { Trial } from "../schema/results.ts";
import { trialId } from "../schema/vocabulary.ts";
import { AdapterRunner } from "../subjects/adapter/adapter-runner.ts";
import type { Adapter } from "../workers/adapter.ts";
import { Fingerprints } from "./fingerprints.ts";
import { measureTrial, type MeasureContext, type MeasuredRow } from "./measure-trial.ts";
import { OldReleaseTrials } from "./old-release-trials.ts";
import { inLoadOrder, inRunOrder } from "./run-order.ts";

/**
 * A warm worker holds up to some hundred megabytes, so the adapters take turns. With this many at
 * once, some have work for the cores while the others sit out their last long waits.
 */
const MOST_LOADED_FOR_A_CORE = 3;

export interface RunOptions {
  isolate: boolean;
  fresh: boolean;
  progress: Progress;
}

interface PlanContext {
  store: TraceStore;
  arenas: Arena[];
  earlier: Trial[];
  scheduler?: Scheduler;
}

export const newScheduler = () => new Scheduler(availableParallelism() + 1);

/** For each optional trial, the planned default whose verdict decides whether it runs. */
function decidingTrials(plan: PlannedTrial[]): Map<PlannedTrial, PlannedTrial> {
  const byId = new Map(plan.map((each) => [trialId(each.key), each]));
  return new Map(
    plan.filter(isOptionalTrial).flatMap((each) => {
      const first = byId.get(trialId(defaultOf(each.key)));
      return first ? [[each, first] as const] : [];
    }),
  );
}

/** Installs the adapters of a plan, and gets a row for each trial that is needed. */
export async function runPlan(
  plan: PlannedTrial[],
  { store, arenas, earlier, scheduler = newScheduler() }: PlanContext,
  { isolate, fresh, progress }: RunOptions,
): Promise<{ adapters: MeasuredAdapter[]; rows: MeasuredRow[] }> {
  const runner = await AdapterRunner.start(plan, {
    healthy: selectOneScenario(arenas, "transport/healthy"),
    isolate,
    fresh,
    notify: progress.notify,
  });
  const fingerprints = new Fingerprints(isolate);
  const keptTrace = remember((planned: PlannedTrial) => {
    const adapter = runner.adapterFor(planned);
    if (fresh || "notRun" in adapter) return undefined;
    return store.find(planned.key, fingerprints.ofTrace(adapter, planned.scenario));
  });
  const byAdapter = groupBy(plan, ({ adapter }) => adapter);
  const adapters = [...byAdapter.keys()];
  const loadOrder = inLoadOrder(adapters);
  const context: MeasureContext = {
    rankOf: (adapter) => loadOrder.indexOf(adapter),
    ...{ runner, store, scheduler, fingerprints, keptTrace },
    earlier: new Map(earlier.map((trial) => [trial.trace, trial])),
    onStart: (planned) => progress.started(planned),
  };
  const oldReleases = new OldReleaseTrials(arenas, context);
  const deciding = decidingTrials(plan);
  const unsure = new Set(
    plan.filter((each) => each.unsupported !== undefined || deciding.has(each)),
  );
  progress.begin(plan.length, unsure);

  const started = new Map<PlannedTrial, Promise<MeasuredRow | undefined>>();
  async function rowFor(planned: PlannedTrial): Promise<MeasuredRow | undefined> {
    const first = deciding.get(planned);
    if (first) {
      const row = (await started.get(first))?.row;
      if (!row || !isTrial(row) || !needsFix(row)) return undefined;
    }
    return planned.adapter.scratch ? oldReleases.measure(planned) : measureTrial(planned, context);
  }
  async function measureAdapter(adapter: Adapter, own: PlannedTrial[]) {
    // Loading is work, so it takes a trial's place.
    await scheduler.run(() => runner.load(adapter), { urgent: true });
    const ordered = inRunOrder(own);
    // Ahead of the trials, which would otherwise hold places idle while the framework loads.
    const toRun = ordered.filter((each) => !unsure.has(each) && !keptTrace(each));
    await runner.warmUp(toRun, (warmUp) => scheduler.run(warmUp, { urgent: true }));
    const rows = ordered.map((planned) => {
      const row = rowFor(planned).finally(() => progress.finished(planned));
      started.set(planned, row);
      return row;
    });
    try {
      const measured = await Promise.all(rows);
      if (!adapter.scratch) return measured;
      return await Promise.all(
        ordered.map(
          async (planned, at) => measured[at] && oldReleases.review(planned, measured[at]),
        ),
      );
    } finally {
      await runner.release(adapter);
    }
  }
  const inTurn = pLimit(MOST_LOADED_FOR_A_CORE * availableParallelism());
  try {
    const rowsOf = new Map<Adapter, (MeasuredRow | undefined)[]>();
    await Promise.all(
      loadOrder.map(async (adapter) => {
        rowsOf.set(adapter, await inTurn(measureAdapter, adapter, byAdapter.get(adapter) ?? []));
      }),
    );
    const rows = adapters.flatMap((adapter) => rowsOf.get(adapter) ?? []);
    return { adapters: runner.records, rows: rows.filter((row) => row !== undefined) };
  } finally {
    inTurn.clearQueue();
    await runner.close();
  }
}
