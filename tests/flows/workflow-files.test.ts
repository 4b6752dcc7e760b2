// What actionlint does not check: which code runs with which token.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import semver from "semver";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { projectRoot } from "../../harness/base/paths.ts";
import { BUILT_IN_PYTHON } from "../../harness/toolchains/uv/built-in-python.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { folderWith } from "../support/files.ts";

type Permissions = Record<string, string>;
interface Step {
  if?: string;
  uses?: string;
  run?: string;
  with?: Record<string, unknown>;
}
interface Workflow {
  name: string;
  on: Record<string, { workflows?: string[]; inputs?: object } | null>;
  permissions: Permissions;
  "cache-mode"?: string;
  jobs: Record<
    string,
    { if?: string; permissions?: Permissions; "cache-mode"?: string; steps: Step[] }
  >;
}

const read = (...path: string[]) =>
  parse(readFileSync(join(projectRoot, ".github", ...path), "utf8"));
const workflows: Workflow[] = readdirSync(join(projectRoot, ".github", "workflows")).map((name) =>
  read("workflows", name),
);
const setup: Step[] = read("actions", "setup", "action.yml").runs.steps;
const python: Step[] = read("actions", "python", "action.yml").runs.steps;
const jobs = workflows.flatMap((workflow) =>
  Object.entries(workflow.jobs).map(([id, job]) => {
    const writes = Object.values(job.permissions ?? workflow.permissions).includes("write");
    return { ...job, id: `${workflow.name}/${id}`, workflow, writes };
  }),
);
const writers = jobs.filter(({ writes }) => writes);
const allSteps = [...setup, ...python, ...jobs.flatMap(({ steps }) => steps)];

test("only five jobs can write", () => {
  expect(writers.map(({ id }) => id)).toEqual([
    "Bump/propose",
    "Previews/publish",
    "Previews/sweep",
    "Site/deploy",
    "Sweep/sweep",
  ]);
});

test.each(writers)(
  "$id runs no framework and no pull request's code",
  ({ steps, workflow, ...job }) => {
    if ("pull_request" in workflow.on)
      expect(job.if).toMatch(/^github.event_name != 'pull_request' &&/);
    for (const step of steps) {
      if (step.run)
        expect(step.run).toMatch(/^npm run flow -- (deploy|preview|sweep|propose)( "[^"]*")?$/);
      else if (step.uses?.startsWith("actions/download-artifact@"))
        expect(step.with?.path).toMatch(/^\$\{\{ runner.temp/);
      else if (step.uses !== "./.github/actions/setup") {
        expect(step).toEqual({
          uses: expect.stringMatching(/^actions\/checkout@/),
          with: { "persist-credentials": false },
        });
      }
    }
  },
);

test("no step has an expression in its script, a stored token or a cache of packages", () => {
  for (const step of allSteps) {
    expect(step.run ?? "").not.toContain("${{");
    expect(step.with?.cache).toBeUndefined();
    if (step.uses?.includes("checkout")) expect(step.with?.["persist-credentials"]).toBe(false);
    if (step.uses?.includes("setup-node")) expect(step.with?.["package-manager-cache"]).toBe(false);
  }
});

test("only main saves the trial cache, and only the jobs that measure restore it", () => {
  const uses = jobs.flatMap(({ id, steps, workflow }) =>
    steps.filter((step) => step.uses?.includes("cache")).map((step) => ({ id, step, workflow })),
  );
  expect(allSteps.filter((step) => step.uses?.includes("cache"))).toHaveLength(uses.length);
  expect(uses.map(({ id, step }) => [id, step.uses?.split("@")[0], step.if])).toEqual([
    ["Site/measure", "actions/cache/restore", "${{ !inputs.fresh }}"],
    [
      "Site/build",
      "actions/cache/save",
      "github.event_name != 'pull_request' && github.ref == 'refs/heads/main'",
    ],
  ]);
  expect(uses[0]!.workflow.on.workflow_dispatch?.inputs).toHaveProperty("fresh.type", "boolean");

  // GitHub matches a cache by its path as well as by its key.
  const [restore, save] = uses.map(({ step }) => step.with!);
  expect([restore!.path, save!.path]).toEqual(["results/traces", "results/traces"]);
  expect(save!.key).toMatch(new RegExp(`^${restore!["restore-keys"]}.*run_id.*run_attempt`));
  expect(restore).not.toHaveProperty("fail-on-cache-miss");
});

test("GitHub denies the cache to every other job", () => {
  const modes = jobs.map((job) => [job.id, job["cache-mode"] ?? job.workflow["cache-mode"]]);
  expect(modes.filter(([, mode]) => mode !== "none")).toEqual([
    ["Site/measure", "read"],
    ["Site/build", "write-only"],
  ]);
});

test("every job runs the Node version that the baseline was checked on", () => {
  const installs = allSteps.filter(({ uses }) => uses?.includes("setup-node"));
  expect(new Set(installs.map((step) => step.with?.["node-version"]))).toEqual(
    new Set(["20.20.2"]),
  );
});

test("every job that measures has a pinned Python for each adapter", () => {
  const measures = ({ run }: Step) => /run measure|flow -- bump|\.ci\/run/.test(run ?? "");
  const measuring = jobs.filter(({ steps }) => steps.some(measures));
  expect(measuring.map(({ id }) => id)).toEqual(["Bump/bump", "CI/check", "Site/measure"]);
  for (const { steps } of measuring) {
    const before = steps.slice(0, steps.findIndex(measures));
    expect(before).toContainEqual({ uses: "./.github/actions/python" });
  }

  const pathOrder = python.map((step) => String(step.with?.["python-version"])).toReversed();
  expect(pathOrder).toEqual(["3.11.7", "3.12.1", BUILT_IN_PYTHON]);
  const without = loadAdapters().filter(
    ({ manifest }) =>
      manifest.language === "python" && !semver.maxSatisfying(pathOrder, manifest.python),
  );
  expect(without.map(({ id }) => id)).toEqual([]);
});

test("a workflow with a schedule serves no event, since GitHub may switch it off", () => {
  const scheduled = workflows.filter(({ on }) => "schedule" in on);
  expect(scheduled.map(({ name, on }) => [name, ...Object.keys(on)])).toEqual([
    ["Bump", "schedule", "workflow_dispatch"],
    ["Sweep", "schedule", "workflow_dispatch"],
  ]);
});

test("every workflow that another waits for exists, and none runs on pull_request_target", () => {
  const awaited = workflows.flatMap(({ on }) => on.workflow_run?.workflows ?? []);
  expect(awaited).toEqual(["Site", "Closed"]);
  expect(workflows.map(({ name }) => name)).toEqual(expect.arrayContaining(awaited));
  expect(workflows.flatMap(({ on }) => Object.keys(on))).not.toContain("pull_request_target");
});

test.each([
  ["", 0, "skipped"],
  ["true", 1, "FAILED"],
])("without actionlint, and with CI=%j, lint exits with %i", async (CI, status, word) => {
  const script = 'await (await import("./scripts/actionlint.ts")).lintWorkflows()';
  const env = { CI, PATH: folderWith(), WIREBENCH_CACHE: folderWith() };
  const args = ["--import", "tsx", "--input-type=module", "--eval", script];
  const { exitCode, stdout } = await execa(process.execPath, args, {
    cwd: projectRoot,
    env,
    reject: false,
  });
  expect([exitCode, stdout]).toEqual([status, expect.stringMatching(`^${word}.*not installed`)]);
});
