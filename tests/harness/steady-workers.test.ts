import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { harnessRoot } from "../../harness/base/paths.ts";
import { can, miniatures } from "../support/adapters.ts";
import { measure, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

it("fires a framework's timeout though garbage is collected before it", async () => {
  const adapters = miniatures({
    combining: {
      manifest: { env: { NODE_OPTIONS: "--expose-gc" } },
      source: `export async function run(job) {
        const signal = AbortSignal.any([AbortSignal.timeout(500)]);
        setTimeout(gc, 50);
        await new Promise((done) => setTimeout(done, 1000));
        if (!signal.aborted) throw new Error("The timeout was lost.");
        return honest(job);
      }`,
    },
  });
  const { trial } = await measure([...adapters, "--scenario", "transport/healthy", ...PLAIN]);
  expect(trial("combining", "healthy").outcome).toBe("answered");
});

it("aborts a framework's Request though garbage is collected before the cancel", async () => {
  const adapters = miniatures({
    requesting: {
      manifest: { ...can("cancel"), env: { NODE_OPTIONS: "--expose-gc" } },
      source: `export function run(job) {
        const body = JSON.stringify({ model: job.model, messages: [{ role: "user", content: job.task }] });
        setTimeout(gc, 200);
        return fetch(new Request(job.baseUrl + "/chat/completions", { method: "POST", body, signal: job.signal() }));
      }`,
    },
  });
  const { trial } = await measure([...adapters, "--scenario", "cancel-not-propagated-a", ...PLAIN]);
  expect(trial("requesting", "cancel-not-propagated-a").outcome).toBe("raised");
});

it("lets go of a trial's own AsyncLocalStorage when it ends, and of no shared one", async () => {
  const adapters = miniatures({
    storing: {
      source: `import { AsyncLocalStorage } from "node:async_hooks";
      import { setTimeout as sleep } from "node:timers/promises";
      const shared = new AsyncLocalStorage();
      const earlier = [];
      export function run(job) {
        const own = new AsyncLocalStorage();
        return shared.run(job, () => own.run(job, async () => {
          const result = await honest(job);
          // The first run is the warm-up. The two trials that follow overlap, and the short one ends first.
          if (job.task === "Long.") await sleep(500);
          const kept = [shared, own].map((each) => each.getStore() === job);
          console.log(JSON.stringify({ kept, firstEnabled: Boolean(earlier[0]?.enabled) }));
          earlier.push(own);
          return result;
        }));
      }`,
    },
  });
  const taking = (task: string) => ({ title: task, task, script: [{ answer: "It is done." }] });
  const scenarios = folderWith({ "long.yaml": taking("Long."), "short.yaml": taking("Short.") });
  const flags = ["--scenarios", scenarios, "--scenario", "long,short"];
  const { trace } = await measure([...adapters, ...flags]);
  expect(JSON.parse(trace("storing", "long").log)).toEqual({
    kept: [true, true],
    firstEnabled: false,
  });
});

it("makes a worker's first run in each mode before any trial in that mode", async () => {
  const adapters = miniatures({
    lazy: {
      manifest: can("stream"),
      source: `const seen = new Set();
      export function run(job) {
        console.log(seen.has(job.mode) ? "warm" : "cold");
        seen.add(job.mode);
        return honest(job);
      }`,
    },
  });
  const flags = ["--scenario", "transport/healthy", "--mode", "stream"];
  const { trace } = await measure([...adapters, ...flags]);
  expect(trace("lazy", "healthy").log.trim()).toBe("warm");
});

it("gives a new process to the scenarios under isolateIn, and measures again when that list changes", async () => {
  const source = `let runs = 0;
    export const run = (job) => (console.log(runs++ === 0 ? "first" : "later"), honest(job));`;
  const adapters = miniatures({ counting: { source } });
  const flags = [...adapters, "--scenario", "transport/healthy,tool_use/use-01", ...PLAIN];
  const logs = ({ trace }) => ["healthy", "use-01"].map((id) => trace("counting", id).log.trim());
  const before = await measure(flags);
  expect(logs(before)).toEqual(["later", "later"]);

  const file = join(adapters[1]!, "counting", "manifest.yaml");
  writeFileSync(
    file,
    stringify({ ...parse(readFileSync(file, "utf8")), isolateIn: ["tool_use/*"] }),
  );
  expect(logs(await measure(flags, { out: before.out }))).toEqual(["later", "first"]);
});

it.each([[[]], [["--isolate"]]])(
  "runs an adapter whose features and hardened settings do not import, with flags %j",
  async (isolate) => {
    const folder = folderWith({
      "old/manifest.yaml": { name: "old", language: "typescript" },
      "old/adapter.ts": `import { whenHardened } from "wirebench/kit";
        import { run as honest } from ${JSON.stringify(join(harnessRoot, "adapters/vanilla/adapter.ts"))};
        const hardened = whenHardened(() => import("./hardened.ts"));
        export const run = (job) => honest({ ...job, ...hardened(job) });`,
      "old/features.ts": `export { addedLater } from "node:fs";`,
      "old/hardened.ts": `export { addedLater } from "node:fs";`,
    });
    const flags = ["--adapters", folder, "--adapter", "old", "--scenario", "transport/healthy"];
    const { trial } = await measure([...flags, ...PLAIN, ...isolate]);
    expect(trial("old", "healthy").outcome).toBe("answered");
  },
);

it("keeps only a few adapters loaded at once", async () => {
  const most = 3 * availableParallelism();
  const notes = join(folderWith(), "notes");
  const source = `const note = (word) => fs.appendFileSync(${JSON.stringify(notes)}, word);
    note("+");
    export const run = (job) => honest(job).finally(() => note("."));`;
  const ids = Array.from({ length: most + 1 }, (_, index) => `noting-${index}`);
  const adapters = miniatures(Object.fromEntries(ids.map((id) => [id, source])));
  const { results } = await measure([...adapters, "--scenario", "transport/healthy", ...PLAIN]);
  expect(results.trials.map(({ verdict }) => verdict)).toEqual(ids.map(() => "pass"));
  // Each loads once, and the last only after another has made its first run and its trial.
  const noted = readFileSync(notes, "utf8");
  expect(noted.replaceAll(".", "")).toHaveLength(ids.length);
  expect(noted.slice(0, noted.lastIndexOf("+"))).toMatch(/\..*\./);
});
