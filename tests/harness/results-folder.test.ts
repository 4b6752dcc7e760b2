import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadResults, loadTrace } from "../../harness/results/load.ts";
import { updateResults } from "../../harness/results/update.ts";
import { BLOCKS, miniatures } from "../support/adapters.ts";
import { cacheWithoutInstalls } from "../support/cache.ts";
import { measure, OWN_PROCESS, PLAIN, wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { isRunning } from "../support/processes.ts";

const vanilla = (scenarios: string) => ["--adapter", "vanilla", "--scenario", scenarios, ...PLAIN];
const traceFiles = (out: string) =>
  readdirSync(join(out, "traces"), { recursive: true }).filter((n) => String(n).endsWith(".json"));

describe("a results folder", () => {
  it("is updated only where a filtered run measures, and reuses what is unchanged", async () => {
    const first = await measure(vanilla("res-01,res-02"));
    const { out } = first;
    const second = await measure(vanilla("res-02,res-03"), { out });
    expect(second.run.stdout).toContain("2 trials (1 reused)");
    expect(second.results.trials.slice(0, 2)).toEqual(first.results.trials);
    expect(second.results.trials).toHaveLength(3);

    const fresh = await measure([...vanilla("res-02"), "--fresh"], { out });
    expect(fresh.run.stdout).toContain("(0 reused)");
    expect(fresh.trial("vanilla", "res-02").trace).not.toBe(first.trial("vanilla", "res-02").trace);
    expect(traceFiles(out)).toHaveLength(3);
  });

  it("measures a trial again when its scenario changes, and only rejudges it when its rules do", async () => {
    const base = { title: "Mine", task: "Go.", script: [{ answer: "Gone." }] };
    const out = folderWith();
    const run = (extra: object) =>
      measure(
        ["--adapter", "vanilla", "--scenarios", folderWith({ "mine.yaml": { ...base, ...extra } })],
        { out },
      );
    await run({});
    const rejudged = await run({ expect: { outcomes: { answered: "warn" } } });
    expect([rejudged.run.stdout, rejudged.results.trials[0]!.verdict]).toEqual([
      expect.stringContaining("(1 reused)"),
      "warn",
    ]);
    expect((await run({ faults: [{ status: 500 }] })).results.trials).toMatchObject([
      { outcome: "raised" },
    ]);

    const { results } = await measure(vanilla("res-01"), { out });
    expect(results.trials.map(({ scenario }) => scenario)).toEqual(["res-01", "mine"]);
    expect(results.catalog.scenarios.at(-1)).toMatchObject({ id: "mine", file: "mine.yaml" });
  });

  it("marks kept trials as stale when their adapter's versions have moved", async () => {
    const { results } = await measure(vanilla("res-01,res-02"));
    const adapters = [{ ...results.adapters[0]!, packages: { loop: "2.0.0" } }];
    const { trials } = updateResults(
      results,
      { ...results, adapters, trials: results.trials.slice(1) },
      false,
    );
    expect(trials.map(({ stale }) => stale)).toEqual([true, undefined]);
  });

  it("drops a hardened trial once its default trial is unsupported", async () => {
    const { results } = await measure(vanilla("res-01,res-02"));
    const hardened = results.trials.map((trial) => ({ ...trial, profile: "hardened" as const }));
    const { trials } = updateResults(
      { ...results, trials: [...results.trials, ...hardened] },
      { ...results, trials: [{ ...results.trials[0]!, outcome: "unsupported" }] },
      false,
    );
    expect(trials.map(({ scenario, profile }) => `${scenario} ${profile}`)).toEqual([
      "res-01 default",
      "res-02 default",
      "res-02 hardened",
    ]);
  });

  it("is never overwritten when it cannot be read", async () => {
    const out = folderWith({ "results.json": '{"formatVersion": 1, "tri' });
    const { exitCode, stderr } = await inProcess(["measure", ...vanilla("res-01"), "--out", out]);
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/results\.json: is not valid JSON.*move it away/),
    ]);
    expect(readFileSync(join(out, "results.json"), "utf8")).toBe('{"formatVersion": 1, "tri');
  });

  it("keeps its results when a trace cannot be written", async () => {
    const { out, results } = await measure(vanilla("res-01"));
    writeFileSync(join(out, "traces/vanilla/transport"), "in the way");
    const { run, results: after } = await measure(vanilla("healthy"), { out, ...OWN_PROCESS });
    expect([run.exitCode, after]).toEqual([1, results]);
    expect(run.stderr).toContain("Earlier results are unchanged");
    expect(run.stderr).not.toMatch(/^\s+at /m);
  });

  it("gets the trials of both of two runs that start together", async () => {
    const out = folderWith();
    await Promise.all(
      ["res-01", "res-02"].map((id) => measure(vanilla(id), { out, ...OWN_PROCESS })),
    );
    expect(loadResults(out).trials).toHaveLength(2);
  });

  it.each(["SIGINT", "SIGKILL"] as const)(
    "survives %s, leaves no worker, and carries on",
    async (signal) => {
      const notes = folderWith();
      const note = (name: string) => JSON.stringify(join(notes, name));
      const adapters = miniatures({
        node: `export async function run(job) {
        const result = await honest(job);
        if (job.task === "Wait." && !fs.existsSync(${note("node")})) {
          await new Promise((done) => setTimeout(done, 1000));
          fs.writeFileSync(${note("node")}, String(process.pid));
          ${BLOCKS}
        }
        return result;
      }`,
        python: {
          language: "python",
          source: `
def run(job):
    result = honest(job)
    if job.task == "Wait." and not os.path.exists(${note("python")}):
        open(${note("python")}, "w").write(f"{os.getpid()} {os.getppid()}")
        time.sleep(600)
    return result`,
        },
      });
      const script = [{ answer: "Done." }];
      const scenarios = folderWith({
        "a.yaml": { title: "A", task: "Go.", script },
        "b.yaml": { title: "B", task: "Wait.", script },
      });
      const { out, results } = await measure(vanilla("res-01"));
      const args = [...adapters, "--scenarios", scenarios];

      const interrupted = wirebench(["measure", "--out", out, ...args]);
      await expect
        .poll(() => readdirSync(notes).length + traceFiles(out).length, { timeout: 120_000 })
        .toBe(5);
      interrupted.kill(signal);
      await interrupted;

      const pids = readdirSync(notes).flatMap((name) =>
        readFileSync(join(notes, name), "utf8").split(" ").map(Number),
      );
      await expect.poll(() => pids.filter(isRunning), { timeout: 60_000 }).toEqual([]);
      expect(loadResults(out)).toEqual(results);
      expect(loadTrace(out, results.trials[0]!.trace!).scenario).toBe("res-01");
      expect((await measure(args, { out })).run.stdout).toContain("4 trials (2 reused)");
    },
  );
});

describe("an adapter that cannot be installed", () => {
  it("is unavailable without Python, with the cure, while the others run", async () => {
    const bin = folderWith();
    symlinkSync(process.execPath, join(bin, "node"));
    const env = { PATH: bin, PYENV_ROOT: bin, WIREBENCH_CACHE: cacheWithoutInstalls() };
    const args = ["--adapter", "vanilla,smolagents", "--scenario", "res-02", ...PLAIN];
    const { run, trial } = await measure(args, { ...OWN_PROCESS, env });
    expect(run.exitCode).toBe(0);
    expect(trial("vanilla", "res-02").verdict).toBe("pass");
    expect(trial("smolagents", "res-02")).toMatchObject({
      outcome: "unavailable",
      reason: expect.stringMatching(/No Python .* was found.*Install it/),
    });
    expect((await measure([...args, "--strict"], { ...OWN_PROCESS, env })).run.exitCode).toBe(1);
  });

  it("is unavailable when its installer fails, with the installer's words", async () => {
    const adapters = folderWith({
      "bad-pins/manifest.yaml": { name: "Bad pins", language: "python" },
      "bad-pins/adapter.py": "",
      "bad-pins/requirements.txt": "this is == not a requirement",
    });
    const { results, trial } = await measure([
      "--adapters",
      adapters,
      "--adapter",
      "bad-pins",
      ...vanilla("res-02"),
    ]);
    expect(trial("vanilla", "res-02").verdict).toBe("pass");
    expect(results.adapters[1]!.unavailable).toMatch(/^uv pip failed: .*requirements\.txt/);
    expect(results.adapters[1]!.unavailable).not.toContain(adapters);
  });
});
