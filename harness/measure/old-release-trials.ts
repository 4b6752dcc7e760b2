import { judge } from "../judge/judge.ts";
import { adapterView } from "../judge/subject-view.ts";
import { planTrials, type PlannedTrial } from "../plan/plan.ts";
import { selectOneScenario } from "../plan/select.ts";
import { scriptedProvider } from "../providers/scripted.ts";
import { isTrial, notRunRow } from "../results/rows.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import { measureTrial, type MeasureContext, type MeasuredRow } from "./measure-trial.ts";
import { checksAfter, checksBefore, type ReleaseCheck } from "./release-checks.ts";

const LONGEST_CAUSE = 400;

function cannotTest({ key }: PlannedTrial, cause: string): MeasuredRow {
  const short =
    cause.length > LONGEST_CAUSE
      ? `${cause.slice(0, 80)} … ${cause.slice(80 - LONGEST_CAUSE)}`
      : cause;
  return {
    row: notRunRow(key, "unavailable", `Cannot test this release. ${short}`),
    reused: false,
  };
}

/** Measures trials on another release than the pinned one, where our failure is no result. */
export class OldReleaseTrials {
  readonly #checks = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly arenas: Arena[],
    private readonly context: MeasureContext,
  ) {}

  async measure(planned: PlannedTrial): Promise<MeasuredRow> {
    const ready = this.context.runner.adapterFor(planned);
    if ("notRun" in ready && ready.notRun === "unsupported")
      return measureTrial(planned, this.context);
    if ("notRun" in ready) return cannotTest(planned, ready.reason);

    const before = await this.#firstFailure(planned, checksBefore(planned.scenario));
    return before === undefined ? measureTrial(planned, this.context) : cannotTest(planned, before);
  }

  /** Call it once the adapter's trials have ended, since to read a long trace would hold them up. */
  async review(planned: PlannedTrial, measured: MeasuredRow): Promise<MeasuredRow> {
    const { row } = measured;
    if (!isTrial(row)) return cannotTest(planned, row.message);
    if (row.trace === null) return measured;
    const after = await this.#firstFailure(planned, checksAfter(planned.scenario, row));
    return after === undefined ? measured : cannotTest(planned, after);
  }

  async #firstFailure(planned: PlannedTrial, checks: ReleaseCheck[]): Promise<string | undefined> {
    const { adapter, mode, profile } = planned.key;
    for (const check of checks) {
      const name = [adapter, mode, profile, check.feature].join();
      const failure = this.#checks.get(name) ?? this.#run(check, planned);
      this.#checks.set(name, failure);
      const cause = await failure;
      if (cause !== undefined) {
        return `The adapter cannot be shown to drive ${check.feature} in ${mode} mode. ${cause}`;
      }
    }
    return undefined;
  }

  /** Runs a check in a trial's mode and profile, and says why it failed, if it did. */
  async #run(check: ReleaseCheck, { adapter, key }: PlannedTrial): Promise<string | undefined> {
    const { runner, scheduler } = this.context;
    const scenarios = check.scenarios.map((name) => {
      const scenario = selectOneScenario(this.arenas, name);
      // An adapter that keeps to some arenas is still checked.
      const origin = { ...scenario.origin, userDefined: true };
      return {
        ...scenario,
        ...check.change,
        origin,
        modes: [key.mode],
        profiles: ["default" as const],
      };
    });
    const found = planTrials([adapter], scenarios).find(
      (each) => each.unsupported === undefined && each.key.mode === key.mode,
    );
    if (!found) return "No scenario shows it alone.";
    const planned = { ...found, key: { ...found.key, profile: key.profile } };
    const ready = runner.adapterFor(planned);
    if ("notRun" in ready) return ready.reason;
    const run = await scheduler.run((watcher) => runner.run(planned, scriptedProvider, watcher), {
      isolation: runner.isolationOf(ready),
      urgent: true,
    });
    if ("notRun" in run) return run.reason;
    if (run.defect !== undefined) return run.defect;
    const judgement = judge(planned.scenario, run.trace, adapterView(ready.record));
    if ("error" in judgement) return judgement.error;
    const trial = { ...judgement.trial, trace: null };
    if (check.holds(trial, planned)) return undefined;
    const [breach] = Object.values(trial.breaches ?? {});
    return `On ${trial.arena}/${trial.scenario}: ${trial.facts.error ?? breach ?? trial.reason}`;
  }
}
