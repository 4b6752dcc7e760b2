import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { parseHTML } from "linkedom";
import { expect } from "vitest";
import { projectRoot } from "../../harness/base/paths.ts";
import { bin } from "../support/cli.ts";

export const BASE = "/deep/path/";
export const ORIGIN = "https://example.org";
export const REPOSITORY = "https://example.org/owner/name";

const SCENARIOS = [
  ...["tool_use/use-01", "tool_use/use-02", "context/growth-30", "own/markup"],
  ...["resilience/res-02", "resilience/res-03", "transport/429-once", "transport/429-x3"],
  ...["transport/500-once", "transport/reset-before-headers"],
  ...["multi_agent/roles-1", "multi_agent/roles-2-subagent"],
];

export const folder = mkdtempSync(join(tmpdir(), "wirebench-site-"));
export const results = join(folder, "results");
export const atRoot = join(folder, "dist");
export const underBase = join(folder, "based");

/** Runs the command line from a folder that is not the project's. */
export const wirebench = (...args: string[]) =>
  execa(process.execPath, [bin, ...args], { cwd: folder, reject: false });

/**
 * Measures two real adapters and three of the tests' own, then builds two sites at once.
 * The one under a base path is compact, as the site of a full run does.
 */
export async function measureAndBuild(): Promise<void> {
  const fixtures = join(projectRoot, "tests", "site", "fixtures");
  const measured = await wirebench(
    ...[
      "measure",
      "--adapter",
      "vanilla,vercel-ai,echo,absent,liar",
      "--scenario",
      SCENARIOS.join(),
    ],
    ...["--adapters", join(fixtures, "adapters"), "--scenarios", join(fixtures, "scenarios")],
  );
  const errors = measured.stderr.split("\n").filter((line) => line.startsWith("error:"));
  expect(errors, measured.stderr).toEqual([expect.stringContaining("liar:")]);
  const builds = await Promise.all([
    wirebench("build"),
    wirebench(
      "build",
      "--out",
      underBase,
      "--base",
      "deep/path",
      "--site",
      ORIGIN,
      "--repository",
      REPOSITORY,
      "--compact",
    ),
  ]);
  for (const { exitCode, stderr } of builds) expect(exitCode, stderr).toBe(0);
}

export const cleanUp = () => rmSync(folder, { recursive: true, force: true });

export const read = (path: string, site = atRoot) => readFileSync(join(site, path), "utf8");
export const documentAt = (path: string, site = atRoot) => parseHTML(read(path, site)).document;
export const textOf = (node: Element | null) => node?.textContent?.replace(/\s+/g, " ").trim();

export const filesIn = (site: string, ending: string) =>
  readdirSync(site, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(ending));
