// The Site workflow's steps, in a copy of the project. Copying a folder stands for actions/cache.
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { execa } from "execa";
import { beforeAll, expect, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import { miniatures } from "../support/adapters.ts";
import { copyOfProject } from "../support/checkout.ts";
import { PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { flow } from "./rehearsal.ts";

const CACHED = join("results", "traces");
const checkout = copyOfProject("content", "docs");
const cache = folderWith();
const [, adapters = ""] = miniatures({ other: "export const run = honest;" });

function wirebench(...args: string[]) {
  const bin = join(checkout, "bin", "wirebench.js");
  return execa(process.execPath, [bin, ...args], { cwd: checkout, env: { CI: "true" } });
}

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));

/** One measure job. Says how many of its trials it ran, and how many it reused. */
async function measureShard(shard: string, scenarios: string[], restored?: string) {
  const runner = folderWith();
  if (restored) cpSync(restored, join(runner, CACHED), { recursive: true });
  const { stdout } = await wirebench(
    ...["measure", "--strict", "--shard", shard, "--out", join(runner, "results"), ...PLAIN],
    ...["--adapters", adapters, "--adapter", "other,vanilla", "--scenario", scenarios.join()],
  );
  const packed = await flow(["pack", "results", "upload"], {}, runner);
  expect(packed.exitCode, packed.stderr).toBe(0);

  const upload = join(runner, "upload");
  const { trials } = loadResults(upload);
  const named = ["results.json", ...trials.map(({ trace }) => trace)];
  expect(filesIn(upload).toSorted()).toEqual(named.toSorted());
  const reused = Number(/\((\d+) reused\)/.exec(stdout)?.[1]);
  const ids = [...new Set(trials.map(({ adapter }) => adapter))].join();
  return { upload, summary: `${ids}: ${trials.length - reused} run, ${reused} reused` };
}

/** The measure jobs, and the merge that the build job begins with. */
async function site(shards: number, scenarios: string[], restored?: string) {
  const jobs = await Promise.all(
    Array.from({ length: shards }, (_, i) =>
      measureShard(`${i + 1}/${shards}`, scenarios, restored),
    ),
  );
  const runner = folderWith();
  const uploads = jobs.map(({ upload }) => upload);
  const merged = await inProcess([
    "merge",
    "--strict",
    "--out",
    join(runner, "results"),
    ...uploads,
  ]);
  expect(merged.exitCode, merged.stderr).toBe(0);
  return { runner, summaries: jobs.map(({ summary }) => summary).toSorted() };
}

const SCENARIOS = ["tool_use/use-01", "transport/500-once"];

beforeAll(async () => {
  // Or each of the two shards would bundle the copy for itself.
  await wirebench("--help");
  const { runner, summaries } = await site(2, SCENARIOS);
  expect(summaries).toEqual(["other: 2 run, 0 reused", "vanilla: 2 run, 0 reused"]);
  cpSync(join(runner, CACHED), cache, { recursive: true });
});

test("a change of prose measures nothing, wherever the shards are cut", async () => {
  for (const page of ["docs/workflows.md", "content/adapters/vanilla.mdx"]) {
    appendFileSync(join(checkout, page), "\nOne more sentence.\n");
  }
  const { summaries } = await site(1, SCENARIOS, cache);
  expect(summaries).toEqual([expect.stringMatching(/: 0 run, 4 reused$/)]);
});

test("a change to one adapter measures only that one, and its old traces leave the cache", async () => {
  const changed = join(checkout, "harness", "adapters", "vanilla", "adapter.ts");
  appendFileSync(changed, "\nexport const changed = true;\n");
  const { runner, summaries } = await site(2, SCENARIOS, cache);
  expect(summaries).toEqual(["other: 0 run, 2 reused", "vanilla: 2 run, 0 reused"]);
  expect(filesIn(join(runner, CACHED))).toHaveLength(4);
});

test("a shard that wrote no results has nothing to upload, and says so", async () => {
  const runner = folderWith({ "results/traces/left.json": "{}" });
  const { exitCode, stderr } = await flow(["pack", "results", "upload"], {}, runner);
  expect([exitCode, stderr, readdirSync(runner)]).toEqual([
    2,
    expect.stringContaining("There are no results"),
    ["results"],
  ]);
});
