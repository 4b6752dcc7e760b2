import { beforeAll, describe, expect, it } from "vitest";
import { loadResults, loadTrace } from "../../harness/results/load.ts";
import { measure, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

describe("shards", () => {
  const args = ["--adapter", "vanilla", "--arena", "tool_use", ...PLAIN];
  let shards: string[];
  beforeAll(async () => {
    const runs = ["1/3", "2/3", "3/3"].map((shard) => measure([...args, "--shard", shard]));
    shards = (await Promise.all(runs)).map(({ out }) => out);
  });

  it("merge into what an unsharded run gives, contract and traces included", async () => {
    const whole = await measure(args);
    const out = folderWith();
    expect((await inProcess(["merge", ...shards.toReversed(), "--out", out])).exitCode).toBe(0);
    expect(await inProcess(["diff", whole.out, out])).toMatchObject({
      exitCode: 0,
      stdout: "The results do not differ.",
    });
    const { contract, trials, shard } = loadResults(out);
    expect([contract, shard]).toEqual([whole.results.contract, undefined]);
    expect(trials.map(({ trace }) => loadTrace(out, trace!).scenario)).toEqual(
      whole.results.trials.map((t) => t.scenario),
    );

    const over = await inProcess(["measure", ...args, "--shard", "1/3", "--out", whole.out]);
    expect([over.exitCode, loadResults(whole.out)]).toEqual([2, whole.results]);
  });

  it("replace an earlier run of the same trials, and another run only when told to", async () => {
    const { out, results } = await measure([
      "--adapter",
      "vanilla",
      "--scenario",
      "res-01",
      ...PLAIN,
    ]);
    const merge = (...more: string[]) => inProcess(["merge", ...shards, "--out", out, ...more]);
    expect(await merge()).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/holds another run.*res-01.*--replace/),
    });
    expect(loadResults(out)).toEqual(results);
    expect((await merge("--replace")).exitCode).toBe(0);
    expect(loadResults(out).trials.filter(({ arena }) => arena !== "tool_use")).toEqual([]);
    expect(await merge()).toMatchObject({
      exitCode: 0,
      stderr: expect.stringContaining("Replaced"),
    });
  });

  it("are refused when one is missing, repeated or from another run", async () => {
    const other = await measure([...args, "--scenario", "use-01,use-02,use-03", "--shard", "3/3"]);
    const [one, two] = shards;
    for (const [folders, message] of [
      [[one, two], "Missing shards: 3/3."],
      [[...shards, two], "are both shard 2/3"],
      [[one, two, other.out], "are shards of different runs"],
    ]) {
      const { exitCode, stderr } = await inProcess(["merge", ...folders, "--out", folderWith()]);
      expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
    }
  });
});

describe("diff", () => {
  const usual = { title: "A case", task: "Go.", script: [{ answer: "Gone." }] };
  const rules = [
    { when: { outcome: "raised" }, verdict: "fail", reason: "<b>[x](y)</b> @team \u001b[2J" },
  ];
  const broken = { ...usual, faults: [{ status: 500 }], expect: { rules } };
  const run = async (files: object) =>
    (await measure(["--adapter", "vanilla", "--scenarios", folderWith(files)])).out;
  let folders: string[];
  beforeAll(async () => {
    folders = await Promise.all([
      run({
        "a.yaml": usual,
        "b.yaml": broken,
        "c.yaml": usual,
        "d.yaml": usual,
        "same.yaml": usual,
      }),
      run({
        "a.yaml": { ...usual, task: "Go on, please." },
        "b.yaml": usual,
        "c.yaml": broken,
        "e.yaml": usual,
        "same.yaml": usual,
      }),
    ]);
  });

  it("lists regressions first, and exits with 1", async () => {
    const { exitCode, stdout } = await inProcess(["diff", ...folders, "--format", "json"]);
    const changes = JSON.parse(stdout).trials.map(({ scenario, kind }) => `${kind} ${scenario}`);
    expect([exitCode, changes]).toEqual([
      1,
      ["regression c", "fix b", "cost a", "removed d", "added e"],
    ]);
  });

  it("names the change and the trace, and keeps a reason as text", async () => {
    const text = (await inProcess(["diff", ...folders])).stdout;
    expect(text).toMatch(
      /^Regressions \(1\)\n- vanilla, with no change of version\n.*verdict pass → fail, outcome answered → raised/,
    );
    expect(text).toContain(`${folders[1]}/traces/vanilla/custom/c.plain.default.`);
    expect(text).not.toContain("\u001b");
    const markdown = (await inProcess(["diff", ...folders, "--format", "markdown"])).stdout;
    expect(markdown).toMatch(/^### Regressions[\s\S]*\[evidence\]\(/);
    expect(markdown).not.toMatch(/<b>|\[x\]|@team/);
  });
});
