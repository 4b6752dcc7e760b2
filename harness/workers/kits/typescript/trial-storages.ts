import { AsyncLocalStorage } from "node:async_hooks";
import { currentTrial, type Trial } from "./trial-context.ts";

type Storage = AsyncLocalStorage<unknown>;

/** The one trial that has used a storage. Undefined once anything else has used it too. */
const owners = new WeakMap<Storage, Trial | undefined>();
const firstUsedBy = new WeakMap<Trial, Storage[]>();

function noteUse(storage: Storage): void {
  const trial = currentTrial();
  if (owners.has(storage)) {
    if (owners.get(storage) !== trial) owners.set(storage, undefined);
    return;
  }
  owners.set(storage, trial);
  if (trial) firstUsedBy.set(trial, [...(firstUsedBy.get(trial) ?? []), storage]);
}

/**
 * Before Node 24, every `AsyncLocalStorage` that was ever used slows every later promise. Some
 * libraries make one for each client, so a shared worker would get slower with each trial.
 * Those releases call `_enable` on each use. To watch `run` instead would change stack traces.
 */
export function watchStorages(): void {
  const prototype = AsyncLocalStorage.prototype as Storage & { _enable?: (this: Storage) => void };
  const enable = prototype._enable;
  if (!enable) return;
  prototype._enable = function () {
    noteUse(this);
    enable.call(this);
  };
}

/** Switches off the storages that only this trial used. A later use switches one on again. */
export function releaseStorages(trial: Trial): void {
  for (const storage of firstUsedBy.get(trial) ?? []) {
    if (owners.get(storage) === trial) storage.disable();
  }
}
