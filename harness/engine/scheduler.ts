import pLimit from "p-limit";
import PQueue from "p-queue";
import type { TraceEvent } from "../schema/trace.ts";
import type { Watcher } from "./run-trial.ts";

/** After this long without a sign of life, a trial is taken to be waiting. */
const QUIET_MS = 3000;
/**
 * The most trials that are alive for each place, and how many of them may be slow. These bound the
 * memory of a run of any size. A trial's own process holds 40 to 100 MB.
 */
const MOST_FOR_A_PLACE = { process: { alive: 9, slow: 6 }, shared: { alive: 52, slow: 20 } };

/** Whether a trial has a process to itself. */
type Isolation = keyof typeof MOST_FOR_A_PLACE;
type Work<T> = (watcher: Watcher) => Promise<T>;

interface WorkOptions {
  isolation?: Isolation;
  /** It has long waits. So it starts first, but may not use up the room of the rest. */
  slow?: boolean;
  /** It goes ahead of all that has not begun. */
  urgent?: boolean;
  /** Other work begins in the order of this number, from 0, and then in the order that it came. */
  rank?: number;
}

/**
 * Limits the trials that are working, so that they do not slow each other into timeouts. A trial
 * that only waits, after a fault or in silence, gives up its place, and so all waits overlap.
 */
export class Scheduler {
  /** Each kind has its own queue, so that one can work while the other is full of waiting trials. */
  readonly #queues;
  readonly #places;

  constructor(places: number) {
    const queuesOf = ({ alive, slow }: { alive: number; slow: number }) => ({
      alive: new PQueue({ concurrency: places * alive }),
      inSlowTurn: pLimit(places * slow),
    });
    const { process, shared } = MOST_FOR_A_PLACE;
    this.#queues = { process: queuesOf(process), shared: queuesOf(shared) };
    this.#places = new PQueue({ concurrency: places });
  }

  run<T>(
    work: Work<T>,
    { isolation = "shared", slow, urgent, rank = 0 }: WorkOptions = {},
  ): Promise<T> {
    const { alive, inSlowTurn } = this.#queues[isolation];
    const priority = slow || urgent ? 1 : -rank;
    const start = () =>
      alive.add(() => this.#inPlace(work, priority), { priority, throwOnTimeout: true });
    return slow ? inSlowTurn(start) : start();
  }

  #inPlace<T>(work: Work<T>, priority: number): Promise<T> {
    return new Promise((resolve, reject) => {
      const holdPlace = (giveUp: () => void) => {
        // Before its first event a trial is starting up, which is work however long it takes.
        let quiet: NodeJS.Timeout | undefined;
        const onEvent = (event: TraceEvent) => {
          const faulted = event.type === "request" && event.disposition === "faulted";
          if (faulted || ("endedAt" in event && event.endedAt === null)) giveUp();
          else quiet = quiet?.refresh() ?? setTimeout(giveUp, QUIET_MS);
        };
        void work({ onEvent, onKill: giveUp })
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(quiet);
            giveUp();
          });
      };
      void this.#places.add(() => new Promise<void>(holdPlace), { priority });
    });
  }
}
