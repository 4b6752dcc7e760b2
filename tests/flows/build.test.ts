import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseHTML } from "linkedom";
import { beforeAll, expect, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import type { Results, Trial } from "../../harness/schema/results.ts";
import { auditSite } from "../../harness/site/audit.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import {
  allPassing,
  eventFile,
  flow,
  flowProcess,
  git,
  measureControl,
  rehearsal,
  runEvent,
  SCENARIOS,
  writeBaseline,
} from "./rehearsal.ts";

const shards = folderWith();
let results: Results;
beforeAll(async () => {
  const shard = (i: number) =>
    inProcess([
      "measure",
      "--adapter",
      "vanilla",
      ...SCENARIOS,
      "--shard",
      `${i}/2`,
      "--out",
      join(shards, `${i}`),
    ]);
  [results] = await Promise.all([measureControl(), shard(1), shard(2)]);
});

/** Runs `flow build` in a checkout whose commits hold these baselines. */
async function build(event: object, baselines: Results[], from = shards) {
  const checkout = folderWith();
  git(checkout, "init", "--quiet");
  for (const baseline of baselines) {
    await writeBaseline(join(checkout, "baseline"), baseline);
    git(checkout, "add", ".");
    git(checkout, "commit", "--quiet", "--allow-empty", "-m", "Update the baseline");
  }
  // The site links to its repository, and takes only a web address for that.
  const env = { GITHUB_EVENT_PATH: eventFile(event), GITHUB_SERVER_URL: "https://git.example" };
  const out = join(checkout, "out");
  return { out, checkout, ...(await flowProcess(["build", from, out], env, checkout)) };
}

test("a pull request's preview shows its changes against the base branch, whatever its own baseline says", async () => {
  const { read, openPull, commentsOn } = await rehearsal();
  const [healthy, raised] = ["use-01", "500-once"].map((id) =>
    results.trials.find((t) => t.scenario === id)!,
  );
  const before: Results = {
    ...results,
    adapters: results.adapters.map((adapter) => ({
      ...adapter,
      packages: { "<i>kit</i>": "1.0.0" },
    })),
    trials: [
      { ...healthy!, promptTokens: 1 },
      { ...raised!, verdict: "pass" },
    ] satisfies Trial[],
  };
  const { out, exitCode, stdout, stderr } = await build({ pull_request: { number: 7 } }, [
    before,
    allPassing(results),
  ]);
  expect([exitCode, stdout], stderr).toEqual([1, expect.stringContaining("Built")]);
  expect(auditSite(join(out, "site")).problems).toEqual([]);

  const published = await flow(["preview", out], { GITHUB_EVENT_PATH: runEvent(openPull(7), 2) });
  expect(published.exitCode, published.stderr).toBe(0);
  const { document } = parseHTML(read("previews/7/changes/index.html"));
  expect([...document.querySelectorAll("main section")].map(({ id }) => id)).toEqual([
    "regression",
    "cost",
    "versions",
  ]);
  expect(document.querySelector("#regression")?.textContent).toContain(
    `verdict pass → ${raised!.verdict}`,
  );
  expect(document.querySelector("#regression summary")?.textContent).toContain(
    "<i>kit</i> 1.0.0 → none",
  );
  const evidence = "/name/previews/7/evidence/vanilla/transport/500-once.html#plain-default";
  expect(document.querySelector("#regression a")?.getAttribute("href")).toBe(evidence);
  expect(commentsOn(7)).toEqual([expect.stringContaining(`(https://owner.example${evidence})`)]);
});

test("main is built for its Pages address, with no page of changes", async () => {
  await rehearsal();
  const { out, checkout, exitCode, stderr } = await build({}, [results]);
  expect(exitCode, stderr).toBe(0);
  // The workflow saves results/traces as the trial cache.
  const { trials } = loadResults(join(checkout, "results"));
  expect(trials.map(({ trace }) => trace?.split("/")[0])).toEqual(["traces", "traces"]);
  for (const { trace } of trials) expect(existsSync(join(checkout, "results", trace!))).toBe(true);
  expect(readFileSync(join(out, "site", "index.html"), "utf8")).toContain(
    'href="https://owner.example/name/"',
  );
  expect(existsSync(join(out, "site", "changes"))).toBe(false);
});

test("main is not built when it differs from the baseline", async () => {
  await rehearsal();
  const { out, exitCode, stdout } = await build({}, [allPassing(results)]);
  expect([exitCode, stdout, existsSync(out)]).toEqual([
    1,
    expect.stringContaining("Regressions"),
    false,
  ]);
});

test("nothing is built without every shard", async () => {
  await rehearsal();
  const some = folderWith({ "1/results.json": readFileSync(join(shards, "1", "results.json")) });
  const { out, exitCode, stderr } = await build({ pull_request: { number: 7 } }, [results], some);
  expect([exitCode, stderr, existsSync(out)]).toEqual([
    2,
    expect.stringContaining("Missing shards: 2/2"),
    false,
  ]);
});

test("build refuses a --since that holds nothing to compare", async () => {
  const [since, out] = [folderWith(), join(folderWith(), "dist")];
  const { exitCode, stderr } = await inProcess([
    "build",
    "--results",
    join(shards, "1"),
    "--since",
    since,
    "--out",
    out,
  ]);
  expect([exitCode, stderr, existsSync(out)]).toEqual([2, expect.stringContaining(since), false]);
});
