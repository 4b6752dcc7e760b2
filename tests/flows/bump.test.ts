// The weekly run from end to end: a copy of the project, a registry on loopback, and the real commands.
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import Fastify from "fastify";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { cacheWithoutInstalls } from "../support/cache.ts";
import { PROGRAM } from "../support/checkout.ts";
import { folderWith } from "../support/files.ts";
import { flow, git, rehearsal } from "./rehearsal.ts";

const BRANCH = "bump-frameworks";
const IDS = ["gone", "newer", "same"];
const reports = folderWith();
const registry = Fastify();
const releases: Record<string, string[]> = { gone: ["1.0.0"], newer: ["1.0.0"], same: ["1.0.0"] };

/** Each adapter is the control, until its package's second release makes it drop the answer. */
const adapterFiles = (id: string) => ({
  [`harness/adapters/${id}/manifest.yaml`]: {
    name: id,
    language: "typescript",
    packages: [id],
    arenas: ["rag"],
  },
  [`harness/adapters/${id}/package.json`]: `${JSON.stringify({ type: "module", dependencies: { [id]: "1.0.0" } }, null, 2)}\n`,
  [`harness/adapters/${id}/adapter.ts`]: `
    import { version } from "${id}";
    import { run as honest } from ${JSON.stringify(join(projectRoot, "harness/adapters/vanilla/adapter.ts"))};
    export const run = async (job) => ({ ...(await honest(job)), ...(version !== "1.0.0" && { output: "" }) });`,
});
const project = folderWith(Object.assign({}, ...IDS.map(adapterFiles)));
const env: Record<string, string> = {
  WIREBENCH_CACHE: cacheWithoutInstalls(),
  npm_config_cache: folderWith(),
};
const inProject = (program: string, args: string[], cwd = project) =>
  execa(program, args, { cwd, env });

function serveReleases(): void {
  registry.get<{ Params: { name: string } }>("/:name", ({ params: { name } }, reply) => {
    const listed = releases[name];
    if (!listed) return reply.code(404).send({ error: "Not found" });
    const versions = listed.map((version) => {
      const tarball = `${registry.listeningOrigin}/${name}/-/${name}-${version}.tgz`;
      return [version, { name, version, dist: { tarball } }];
    });
    return reply.send({
      name,
      "dist-tags": { latest: listed.at(-1) },
      versions: Object.fromEntries(versions),
    });
  });
  registry.get<{ Params: { name: string; file: string } }>("/:name/-/:file", async ({ params }) => {
    const version = params.file.slice(params.name.length + 1, -".tgz".length);
    const cwd = folderWith({
      "package/package.json": JSON.stringify({
        name: params.name,
        version,
        type: "module",
        main: "index.js",
      }),
      "package/index.js": `export const version = "${version}";`,
    });
    await execa("tar", ["-czf", "packed.tgz", "--mtime=2020-01-01", "--sort=name", "package"], {
      cwd,
    });
    return readFileSync(join(cwd, "packed.tgz"));
  });
}

const exitCodes: (number | undefined)[] = [];
beforeAll(async () => {
  serveReleases();
  env.npm_config_registry = await registry.listen({ host: "127.0.0.1", port: 0 });
  Object.assign(env, { npm_config_prefer_online: "true", npm_config_update_notifier: "false" });
  const filter = (path: string) => !/harness\/adapters\/(?!vanilla)/.test(path);
  for (const path of [...PROGRAM, "scripts", ".npmrc", ".gitignore"]) {
    cpSync(join(projectRoot, path), join(project, path), { recursive: true, filter });
  }
  symlinkSync(join(projectRoot, "node_modules"), join(project, "node_modules"));
  const lock = [
    "install",
    "--package-lock-only",
    "--omit-lockfile-registry-resolved",
    "--no-audit",
  ];
  for (const id of IDS) await inProject("npm", lock, join(project, "harness", "adapters", id));
  await inProject("node", ["bin/wirebench.js", "measure", "--adapter", IDS.join()]);
  await inProject("node", ["bin/wirebench.js", "baseline", "update"]);
  git(project, "init", "--quiet", "--initial-branch=main");
  git(project, "add", ".");
  git(project, "commit", "--quiet", "-m", "First");
  git(project, "commit", "--quiet", "--allow-empty", "-m", "Second");

  delete releases.gone;
  releases.newer!.push("2.0.0");
  const script = ["scripts/run-flow.js", "bump"];
  for (const id of IDS) {
    const job = execa("node", [...script, id, reports], { cwd: project, env, reject: false });
    exitCodes.push((await job).exitCode);
  }
  git(project, "checkout", "--quiet", ".");
});
afterAll(() => registry.close());

async function weekly() {
  const world = await rehearsal();
  git(project, "push", "--quiet", world.remote, "main");
  vi.stubEnv("GITHUB_SHA", git(project, "rev-parse", "HEAD"));
  const tip = () => git(world.remote, "rev-parse", BRANCH);
  return { ...world, tip, propose: (folder = reports) => flow(["propose", folder], {}, project) };
}

function reportsWith(change: (folder: string) => void): string {
  const folder = folderWith();
  cpSync(reports, folder, { recursive: true });
  change(folder);
  return folder;
}

/** Makes an adapter's report say that it has no new release. */
function unmoved(folder: string, id: string): void {
  rmSync(join(folder, id), { recursive: true });
  cpSync(join(project, "harness", "adapters", id), join(folder, id), { recursive: true });
  const results = readFileSync(join(reports, "same", "results.json"), "utf8");
  writeFileSync(join(folder, id, "results.json"), results.replace(/\bsame\b/g, id));
}

test("the matrix lists the adapters that have pins", async () => {
  const { env } = await rehearsal();
  await flow(["adapters"], {}, project);
  expect(readFileSync(env.GITHUB_OUTPUT, "utf8")).toBe(`adapters=${JSON.stringify(IDS)}\n`);
});

test("one pull request holds what moved and names what could not, and is then kept up to date", async () => {
  const { state, remote, read, tip, propose } = await weekly();
  expect(exitCodes).toEqual([1, 0, 0]);
  const first = await propose();
  expect([first.exitCode, first.stdout], first.stderr).toEqual([1, "Opened #1000: Bump newer"]);
  expect(git(remote, "diff", "--name-only", "main", BRANCH).split("\n")).toEqual([
    "baseline/newer.yaml",
    "harness/adapters/newer/package-lock.json",
    "harness/adapters/newer/package.json",
  ]);
  expect(git(remote, "rev-parse", `${BRANCH}^`)).toBe(git(remote, "rev-parse", "main"));
  expect(read("baseline/newer.yaml", BRANCH)).toMatch(/newer: 2\.0\.0[^]*fail silent/);
  expect(state.pulls[0]?.body).toMatch(
    /Not moved \(1\)\s+- gone.*404[^]*Regressions[^]*newer 1\.0\.0 → 2\.0\.0/,
  );

  const pushed = tip();
  const second = await propose(reportsWith((folder) => unmoved(folder, "gone")));
  expect([second.exitCode, state.pulls.length, tip()], second.stderr).toEqual([0, 1, pushed]);
  expect(state.pulls[0]?.body).not.toContain("Not moved");

  await propose(folderWith());
  expect([state.pulls[0]?.state, tip()]).toEqual(["open", pushed]);
  await propose(reportsWith((folder) => ["gone", "newer"].forEach((id) => unmoved(folder, id))));
  expect(state.pulls.map((pull) => pull.state)).toEqual(["closed"]);
});

test("a person's commits stay while the pull request is open", async () => {
  const { state, remote, tip, commentsOn, propose } = await weekly();
  await propose();
  const theirs = git(remote, "commit-tree", "main^{tree}", "-p", BRANCH, "-m", "Mend a claim");
  git(remote, "update-ref", `refs/heads/${BRANCH}`, theirs);
  await propose();
  expect(tip()).toBe(theirs);
  expect(commentsOn(1000)).toEqual([expect.stringMatching(/left alone[^]*Regressions/)]);

  state.pulls[0]!.state = "closed";
  await propose();
  expect(tip()).not.toBe(theirs);
  expect(state.pulls.map((pull) => pull.state)).toEqual(["closed", "open"]);
});

test("a report can change nothing but its own adapter's versions", async () => {
  const { state, remote, propose } = await weekly();
  const folder = reportsWith((folder) => {
    mkdirSync(join(folder, "vanilla"));
    for (const id of ["newer", "vanilla"]) writeFileSync(join(folder, id, "adapter.ts"), "changed");
    cpSync(join(folder, "newer", "results.json"), join(folder, "same", "results.json"));
    unmoved(folder, "gone");
    const manifest = { type: "module", dependencies: { gone: "2.0.0" }, scripts: { install: "x" } };
    writeFileSync(join(folder, "gone", "package.json"), JSON.stringify(manifest));
  });
  await propose(folder);
  expect(git(remote, "diff", "--name-only", "main", BRANCH)).not.toMatch(/adapter\.ts|gone|same/);
  expect(state.pulls[0]?.body).toMatch(/gone.*more than versions.*\n.*same.*not its own/);
});

test("a repository that forbids it gets GitHub's reason, and the diff in the summary", async () => {
  const { state, env, propose } = await weekly();
  state.mayCreatePulls = false;
  const { exitCode, stderr } = await propose();
  expect([exitCode, stderr]).toEqual([
    1,
    expect.stringMatching(/not permitted.*\nCheck the settings/),
  ]);
  expect(readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")).toContain("Regressions");
});
