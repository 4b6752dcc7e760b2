import { existsSync, mkdirSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa, execaSync } from "execa";
import { onTestFinished, vi } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { saveBaseline } from "../../harness/compare/baseline.ts";
import { steadyPart } from "../../harness/compare/steady.ts";
import type { Results } from "../../harness/schema/results.ts";
import { GitHub } from "../../scripts/flow/github.ts";
import { runStep } from "../../scripts/flow/program.ts";
import { measure, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { asCommand } from "../support/in-process.ts";
import { mockGitHub, TOKEN, type Pull } from "./mock-github.ts";

export const SCENARIOS = ["--scenario", "tool_use/use-01,transport/500-once", ...PLAIN];

/** A real run of the control, which passes the first scenario and raises on the second. */
export const measureControl = async () =>
  (await measure(["--adapter", "vanilla", ...SCENARIOS])).results;

/** These results as they would be if every trial had passed. */
export const allPassing = (results: Results): Results => ({
  ...results,
  trials: results.trials.map((trial) => ({ ...trial, verdict: "pass", outcome: "answered" })),
});

export const writeBaseline = (folder: string, results: Results) =>
  saveBaseline(folder, steadyPart(results), steadyPart(results));

export function git(cwd: string, ...args: string[]): string {
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
  return execaSync("git", [...author, ...args], { cwd, env: { GIT_CONFIG_GLOBAL: devNull } })
    .stdout;
}

/** A bare repository and a mock of the API, with a runner's variables pointing at them. */
export async function rehearsal() {
  const server = folderWith();
  const remote = join(server, "owner", "name.git");
  mkdirSync(remote, { recursive: true });
  git(remote, "init", "--quiet", "--bare", "--initial-branch=main");
  const { state, url, close } = await mockGitHub();
  const env = {
    TMPDIR: server,
    GITHUB_API_URL: url,
    GITHUB_SERVER_URL: pathToFileURL(server).href,
    GITHUB_REPOSITORY: "owner/name",
    GITHUB_TOKEN: TOKEN,
    GITHUB_REF_NAME: "main",
    GITHUB_RUN_ID: "1",
    GITHUB_OUTPUT: join(server, "output"),
    GITHUB_STEP_SUMMARY: join(server, "summary"),
  };
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  vi.spyOn(console, "log").mockReturnValue();
  vi.spyOn(console, "error").mockReturnValue();
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
    process.exitCode = 0;
    await close();
  });

  const has = (branch: string) => existsSync(join(remote, "refs", "heads", branch));
  return {
    ...{ state, remote, env, has },
    github: new GitHub(),
    files: (branch = "gh-pages") =>
      has(branch) ? git(remote, "ls-tree", "-r", "--name-only", branch).split("\n") : [],
    read: (path: string, branch = "gh-pages") => git(remote, "show", `${branch}:${path}`),
    commentsOn: (pull: number) => state.comments.filter((c) => c.pull === pull).map((c) => c.body),
    openPull(number: number, owner = "fork", id = 2): Pull {
      const ref = `topic-${number}`;
      const head = { sha: `abc${number}`, ref, label: `${owner}:${ref}`, repo: { id } };
      state.pulls.push({ number, state: "open", base: { ref: "main" }, head });
      return state.pulls.at(-1)!;
    },
  };
}

export const eventFile = (event: object) =>
  join(folderWith({ "event.json": JSON.stringify(event) }), "event.json");

/** The event of a Site run that built the pull request as it is now. A fork's lists no pull request. */
export function runEvent({ head }: Pull, id: number, conclusion = "success"): string {
  const head_repository = { id: head.repo.id, owner: { login: head.label.split(":")[0] } };
  const run = { id, event: "pull_request", conclusion, head_sha: head.sha, head_branch: head.ref };
  const workflow_run = { ...run, head_repository, pull_requests: [] };
  return eventFile({ repository: { default_branch: "main" }, workflow_run });
}

/** Runs a step in the test's own process. Steps run one after another. */
export const flow = (args: string[], env: Record<string, string> = {}, cwd = folderWith()) =>
  asCommand(() => runStep(args), { env, cwd });

/** Runs a step in its own process, as a workflow does. */
export function flowProcess(args: string[], env: Record<string, string> = {}, cwd = folderWith()) {
  const script = join(projectRoot, "scripts", "run-flow.js");
  return execa(process.execPath, [script, ...args], { reject: false, env, cwd });
}
