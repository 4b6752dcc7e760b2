import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import type { Watcher } from "../../harness/engine/run-trial.ts";
import { Scheduler } from "../../harness/engine/scheduler.ts";

it("limits the slow trials that are alive, and runs the others while those wait", async () => {
  const scheduler = new Scheduler(2);
  const waiting = { process: [] as (() => void)[], shared: [] as (() => void)[] };
  const start = (isolation: keyof typeof waiting, length: number) =>
    Array.from({ length }, () =>
      scheduler.runSlow((watcher: Watcher) => {
        watcher.onKill?.();
        return new Promise<void>((end) => waiting[isolation].push(end));
      }, isolation),
    );
  const slow = [...start("process", 13), ...start("shared", 41)];
  await Promise.all(Array.from({ length: 200 }, () => scheduler.run(() => setImmediate())));
  expect([waiting.process.length, waiting.shared.length]).toEqual([12, 40]);

  for (const ends of Object.values(waiting)) ends[0]!();
  await expect.poll(() => [waiting.process.length, waiting.shared.length]).toEqual([13, 41]);
  for (const end of Object.values(waiting).flat()) end();
  await Promise.all(slow);
});
