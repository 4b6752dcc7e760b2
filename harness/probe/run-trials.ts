import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Progress } from "../engine/progress.ts";
import { Scheduler } from "../engine/scheduler.ts";
import type { Agent } from "./agent.ts";
import type { ProbeTrial } from "./plan.ts";
import { runOnce, type Run, type RunContext } from "./run-once.ts";

/** A start takes longer when several share the machine. */
const START_SLOWDOWN = 5;

/** Runs the trials side by side. Those that wait do so together, and only a few work at once. */
export async function runTrials(
  trials: ProbeTrial[],
  agent: Agent,
  base: RunContext,
  progress: Progress,
): Promise<Map<ProbeTrial, Run>> {
  const startup = base.startup + START_SLOWDOWN * agent.startSeconds;
  const context = { ...base, startup, routing: agent.routing };
  const { jobs } = base.options;
  const alive = pLimit(jobs);
  const scheduler = new Scheduler(availableParallelism() + 1);
  const runs = new Map<ProbeTrial, Run>();
  const run = async (trial: ProbeTrial, onEvent?: RunContext["onEvent"]) => {
    progress.started(trial);
    runs.set(trial, await runOnce(trial.scenario, { ...context, onEvent }));
  };

  progress.begin(trials.length);
  const longestFirst = trials.toSorted((a, b) => b.scenario.deadline - a.scenario.deadline);
  await Promise.all(
    longestFirst.map(async (trial) => {
      await alive(() => scheduler.run(({ onEvent }) => run(trial, onEvent)));
      progress.finished(trial);
    }),
  );

  // Copies of one program can shut each other out of a port, a lock or a database.
  const shutOut = jobs === 1 ? [] : trials.filter((trial) => runs.get(trial)?.events.length === 0);
  if (shutOut.length === 0) return runs;
  progress.notify("Some runs ended before their request. Running those again, one at a time.");
  for (const trial of shutOut) {
    await run(trial);
    // Sharing the machine was not the cause.
    if (runs.get(trial)?.events.length === 0) break;
  }
  return runs;
}
