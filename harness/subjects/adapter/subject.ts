import { limits } from "../../base/limits.ts";
import { createScrubber } from "../../base/scrub.ts";
import type { RunEnd, Subject, SubjectTrial } from "../../engine/subject.ts";
import { folderBytes } from "../../files/folder.ts";
import type { PlannedTrial } from "../../plan/plan.ts";
import { interrupts, scenarioId, type Scenario } from "../../scenarios/scenario.ts";
import { matcherFor } from "../../schema/scenario-pattern.ts";
import type { Seat } from "../../workers/batch.ts";
import type { Pool } from "../../workers/pool.ts";
import type { JobEnd } from "../../workers/worker.ts";
import { jobFor } from "./job.ts";
import type { ReadyAdapter } from "./prepare-adapter.ts";
import { returnStateFolder, takeStateFolder } from "./state-folders.ts";

/** Time beyond the deadline for a worker to make its first request on a busy machine. */
const START_SECONDS = 10;
/** A run that has used up its call budget this many times has shown that it does not keep to it. */
const MOST_BUDGETS = 10;

function runEndOf(end: JobEnd, killed: boolean): RunEnd {
  const log = end.log.slice(0, limits.workerOutputBytes);
  if (end.type === "lost" && end.cause === "ended" && killed) return { kind: "stopped", log };
  if (end.type === "lost" && !end.alone) return { kind: "disturbed", log };
  if (end.type === "killed") return { kind: "stopped", log };
  if (end.type === "result") {
    const earlier = end.turns.slice(0, -1);
    const earlierTurns = earlier.length > 0 ? earlier : undefined;
    return {
      kind: "ended",
      ending: { status: "returned", ...end.turns.at(-1), earlierTurns },
      log,
    };
  }
  if (end.type === "defect" || (end.type === "lost" && end.cause !== "died")) {
    return { kind: "defect", message: end.message, log };
  }
  const error = { type: "crash", message: end.message };
  return { kind: "ended", ending: { status: "crashed", error }, log };
}

async function ownSeat(pool: Pool): Promise<Seat> {
  const worker = await pool.fresh();
  return { worker, leave: () => worker.process.end() };
}

/** The process for one run. */
async function seatFor(
  scenario: Scenario,
  { pool, isolation }: ReadyAdapter,
  resuming: boolean,
): Promise<Seat> {
  // A fork would share its parent's hash seed, and so hide an order that varies by process.
  if (resuming && scenario.followUp?.newProcess) return pool.second.join();
  if (!resuming && isolation === "shared") {
    // A kill in the middle of work cannot wait for other trials. One at a pause can.
    if (interrupts(scenario, "kill")) return ownSeat(pool);
    if (scenario.killAtPause) return pool.toKill.join();
  }
  return { worker: await pool.warm(), leave: () => undefined };
}

const needsOwnProcess = ({ adapter, scenario }: PlannedTrial) =>
  adapter.manifest.isolateIn.some((pattern) => matcherFor(pattern).test(scenarioId(scenario)));

function openTrial(planned: PlannedTrial, adapter: ReadyAdapter, isolate: boolean): SubjectTrial {
  const stateDir = takeStateFolder();
  // A conversation may name its thread after the folder, so only an ordinary run hands one on.
  let reusable = false;
  const aliases: [string, string][] = [...adapter.aliases, [stateDir, "<state>"]];
  // An MCP client may quote the command that it was given.
  if (planned.scenario.mcp) aliases.push([process.execPath, "<node>"]);
  let scrub = (text: string) => text;
  return {
    scrub: (text) => scrub(text),
    stateBytes: () => folderBytes(stateDir),
    close: () => returnStateFolder(stateDir, reusable),

    async start(request) {
      const { url, resuming, alone } = request;
      const seat = await (isolate || alone
        ? ownSeat(adapter.pool)
        : seatFor(planned.scenario, adapter, resuming));
      const { worker } = seat;
      let killed = false;
      aliases.push([worker.process.home, "<home>"]);
      scrub = createScrubber(aliases);
      request.begin();
      const job = worker.run(jobFor(planned, { url, stateDir, resuming }), (target) =>
        request.record({ type: "blocked", at: request.now(), target }),
      );
      return {
        ended: job.ended
          .then((end) => {
            reusable = end.type === "result" && !planned.scenario.followUp;
            return runEndOf(end, killed);
          })
          .finally(() => seat.leave()),
        cancel: () => job.cancel(),
        stop(why) {
          // A kill must give the run no chance to tidy up. In a shared process that takes them all.
          killed = why === "kill";
          if (killed && worker.ready.isolation === "shared") seat.leave();
          else job.kill();
        },
      };
    },
  };
}

/** An adapter's worker as the subject of a trial. With `isolate` it gets a fresh process. */
export function adapterSubject(
  planned: PlannedTrial,
  adapter: ReadyAdapter,
  isolate: boolean,
): Subject {
  const { runtime, packages } = adapter.record;
  return {
    ...{ key: planned.key, runtime, packages },
    startSeconds: planned.scenario.deadline + START_SECONDS,
    maxReplies: MOST_BUDGETS * (planned.scenario.budget ?? Infinity),
    open: () => openTrial(planned, adapter, isolate || needsOwnProcess(planned)),
  };
}
