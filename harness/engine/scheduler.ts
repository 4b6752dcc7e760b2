import pLimit from "p-limit";
import PQueue from "p-queue";
import type { TraceEvent } from "../schema/trace.ts";
import type { Watcher } from "./run-trial.ts";

/** After this long without a sign of life, a trial is taken to be waiting. */
const QUIET_MS = 3000;
/** These bound the memory of a run of any size. A process that waits holds some 50 MB. */
const MOST_ALIVE = 96;
const MOST_SLOW_FOR_A_PLACE = { process: 6, shared: 20 };

/** Whether a trial has a process to itself. */
type Isolation = keyof typeof MOST_SLOW_FOR_A_PLACE;
type Work<T> = (watcher: Watcher) => Promise<T>;

/**
 * Limits the trials that are working, so that they do not slow each other into timeouts. A trial
 * that only waits, after a fault or in silence, gives up its place, and so all waits overlap.
 */
export class Scheduler {
  readonly #alive = new PQueue({ concurrency: MOST_ALIVE });
  readonly #slow;
  readonly #places;

  constructor(places: number) {
    const { process, shared } = MOST_SLOW_FOR_A_PLACE;
    this.#slow = { process: pLimit(places * process), shared: pLimit(places * shared) };
    this.#places = new PQueue({ concurrency: places });
  }

  /** `urgent` work goes ahead of all that has not begun. */
  run<T>(work: Work<T>, urgent = false): Promise<T> {
    const options = { priority: Number(urgent), throwOnTimeout: true } as const;
    return this.#alive.add(() => this.#inPlace(work), options);
  }

  /** Work with long waits starts first. It has its own limit, so that it cannot hold up the rest. */
  runSlow<T>(work: Work<T>, isolation: Isolation): Promise<T> {
    return this.#slow[isolation](() => this.#inPlace(work, 1));
  }

  #inPlace<T>(work: Work<T>, priority = 0): Promise<T> {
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
