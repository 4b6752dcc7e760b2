import type { Session } from "../gateway/session.ts";
import { limits } from "../limits.ts";
import type { Ending } from "../results/trace-schema.ts";
import type { WireJob } from "../workers/kits/typescript/wire-types.ts";
import type { JobEnd, Worker } from "../workers/worker.ts";

/** How one job, in one worker, came to its end. */
export type LegEnd = { log: string } & (
  | { kind: "ended"; ending: Ending }
  | { kind: "paused" }
  | { kind: "defect"; message: string }
  /** It shared a process that went down, so nothing is known of it. */
  | { kind: "disturbed" }
);

type Stopped = { why: "deadline" | "overrun" | "pause"; at: number };

function interpret(end: JobEnd, at: number, stopped: Stopped | undefined): LegEnd {
  const log = end.log.slice(0, limits.workerOutputBytes);
  if (end.type === "lost" && !end.alone) return { kind: "disturbed", log };
  if (stopped?.why === "pause") return { kind: "paused", log };
  if (stopped) {
    const message = `The harness stopped the run at its limit of ${limits.attempts} attempts.`;
    const error = stopped.why === "overrun" ? { type: "limit", message } : undefined;
    return { kind: "ended", ending: { at: stopped.at, status: "hung", error }, log };
  }
  if (end.type === "result") {
    const [last, ...earlier] = end.turns.toReversed();
    const earlierTurns = earlier.length > 0 ? earlier.reverse() : undefined;
    return { kind: "ended", ending: { at, status: "returned", ...last, earlierTurns }, log };
  }
  if (end.type === "killed")
    return { kind: "defect", message: "The worker gave up a job unasked.", log };
  if (end.type === "defect" || (end.type === "lost" && end.cause !== "died")) {
    return { kind: "defect", message: end.message, log };
  }
  const error = { type: "crash", message: end.message };
  return { kind: "ended", ending: { at, status: "crashed", error }, log };
}

/** Runs a job until it ends, passes its deadline or, with `killAtPause`, asks for a decision. */
export async function runLeg(worker: Worker, session: Session, job: WireJob): Promise<LegEnd> {
  const running = worker.run(job, (target) =>
    session.record({ type: "blocked", at: session.now(), target }),
  );
  let stopped: Stopped | undefined;
  const stop = (why: Stopped["why"]) => () => {
    stopped ??= { why, at: session.now() };
    // A kill must give the run no chance to tidy up, and in a shared process that takes them all.
    if (why === "pause" && worker.ready.isolation === "shared") worker.process.end();
    else running.kill();
  };
  const { deadline, killAtPause } = session.scenario;
  const timer = setTimeout(stop("deadline"), deadline * 1000);
  session.once("overrun", stop("overrun"));
  session.onPause = killAtPause && !job.resuming ? stop("pause") : undefined;
  const end = await running.ended;
  clearTimeout(timer);
  return interpret(end, session.now(), stopped);
}
