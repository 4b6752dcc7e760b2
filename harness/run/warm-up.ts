import type { Gateway } from "../gateway/server.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { PlannedTrial } from "./plan.ts";
import type { ReadyAdapter } from "./prepare-adapter.ts";
import { runTrial } from "./run-trial.ts";

/**
 * Frameworks import much of themselves during their first request, while its timeout is already
 * running. So each adapter first makes one healthy run, which is thrown away.
 */
export function createWarmUp(gateway: Gateway, healthy: Scenario) {
  const runs = new Map<ReadyAdapter, Promise<unknown>>();
  return (planned: PlannedTrial, adapter: ReadyAdapter): Promise<unknown> => {
    const key = { ...planned.key, mode: "plain", profile: "default" } as const;
    const context = { gateway, adapter, isolate: false, onEvent: () => undefined };
    const run = runs.get(adapter) ?? runTrial({ ...planned, key, scenario: healthy }, context);
    runs.set(adapter, run);
    return run;
  };
}
