import pLimit from "p-limit";
import type { TraceEvent } from "../results/trace-schema.ts";

/** After this long without a sign of life, a trial is taken to be waiting. */
const QUIET_MS = 10_000;

/**
 * Limits the trials that are working, so that they do not slow each other into timeouts. A trial
 * that only waits, after a fault or in silence, gives up its place, and so all waits overlap.
 */
export class Scheduler {
  readonly #limit;

  constructor(places: number) {
    this.#limit = pLimit(places);
  }

  run<T>(work: (onEvent: (event: TraceEvent) => void) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const holdPlace = (giveUp: () => void) => {
        const quiet = setTimeout(giveUp, QUIET_MS);
        const onEvent = (event: TraceEvent) => {
          if (event.type === "request" && event.disposition === "faulted") giveUp();
          else quiet.refresh();
        };
        void work(onEvent)
          .then(resolve, reject)
          .finally(() => {
            clearTimeout(quiet);
            giveUp();
          });
      };
      void this.#limit(() => new Promise<void>(holdPlace));
    });
  }
}
