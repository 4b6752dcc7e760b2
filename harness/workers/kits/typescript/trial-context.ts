import { AsyncLocalStorage } from "node:async_hooks";

const LOG_LIMIT = 1024 * 1024;

export interface Trial {
  id: number;
  log: string;
  controller: AbortController;
  defect?: string;
}

/** Trials share a process, so output and refused connections are traced to theirs through this. */
export const trialStorage = new AsyncLocalStorage<Trial>();

export const currentTrial = (): Trial | undefined => trialStorage.getStore();

/** Sends whatever is printed to the log of the trial that printed it. Returns the real stdout. */
export function captureOutput(): (text: string) => void {
  const stdout = process.stdout.write.bind(process.stdout);
  const stderr = process.stderr.write.bind(process.stderr);
  const capture = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const trial = currentTrial();
    if (!trial) stderr(chunk);
    else if (trial.log.length < LOG_LIMIT) {
      trial.log = (trial.log + Buffer.from(chunk).toString()).slice(0, LOG_LIMIT);
    }
    const done = rest.at(-1);
    if (typeof done === "function") process.nextTick(done);
    return true;
  };
  process.stdout.write = capture;
  process.stderr.write = capture;
  return stdout;
}
