import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import type { Watcher } from "../../harness/engine/run-trial.ts";
import { Scheduler } from "../../harness/engine/scheduler.ts";

/** Starts trials that give up their place at once, and then wait until they are ended. */
function waitingTrials(scheduler: Scheduler) {
  const ends: (() => void)[] = [];
  const wait = (watcher: Watcher) => {
    watcher.onKill?.();
    return new Promise<void>((end) => ends.push(end));
  };
  const start = (length: number, options) =>
    Array.from({ length }, () => scheduler.run(wait, options));
  return { ends, start };
}

const quickTrials = (scheduler: Scheduler, isolation) =>
  Promise.all(
    Array.from({ length: 200 }, () => scheduler.run(() => setImmediate(), { isolation })),
  );

it.each([
  ["process", 12],
  ["shared", 40],
])("limits the slow %s trials, and runs the others while those wait", async (isolation, most) => {
  const scheduler = new Scheduler(2);
  const { ends, start } = waitingTrials(scheduler);
  const slow = start(most + 1, { isolation, slow: true });
  await quickTrials(scheduler, isolation);
  expect(ends).toHaveLength(most);
  ends[0]!();
  await expect.poll(() => ends.length).toBe(most + 1);
  for (const end of ends) end();
  await Promise.all(slow);
});

it("limits all trials with a process of their own, and runs the shared ones meanwhile", async () => {
  const scheduler = new Scheduler(2);
  const { ends, start } = waitingTrials(scheduler);
  start(10, { isolation: "process", slow: true });
  start(200, { isolation: "process" });
  await quickTrials(scheduler, "shared");
  expect(ends).toHaveLength(18);
  ends[0]!();
  await expect.poll(() => ends.length).toBe(19);
});

it("starts work of an earlier rank first, though it came later", async () => {
  const scheduler = new Scheduler(1);
  const order: string[] = [];
  const run = (name: string, rank: number) => scheduler.run(async () => order.push(name), { rank });
  await Promise.all([run("a", 0), run("next", 1), run("b", 0), run("c", 0)]);
  expect(order).toEqual(["a", "b", "c", "next"]);
});

it("starts urgent work before all that has not begun", async () => {
  const scheduler = new Scheduler(1);
  const order: string[] = [];
  const run = (name: string, options = {}) => scheduler.run(async () => order.push(name), options);
  await Promise.all([run("a"), run("b"), run("c"), run("urgent", { urgent: true })]);
  expect(order).toEqual(["a", "urgent", "b", "c"]);
});
