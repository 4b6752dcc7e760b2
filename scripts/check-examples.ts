import { join } from "node:path";
import { execa } from "execa";
import { installPlugin } from "./pytest-environment.ts";
import { scratchFolder } from "./scratch-folder.ts";

const RUNNERS = ["jest@30.5.2", "vitest@4.1.12"];

/** Runs each test runner's example, with no settings, in a project that holds a copy of them. */
export async function checkExamples(cwd: string): Promise<void> {
  const quiet = ["--no-audit", "--no-fund", "--loglevel=error", "--prefer-offline"];
  await execa("npm", ["install", "--save-dev", "--ignore-scripts", ...quiet, ...RUNNERS], { cwd });
  const run = execa({ cwd, preferLocal: true, localDir: cwd, stdin: "ignore" });
  await run("vitest", ["run", "--dir", "examples/vitest"]);
  await run("jest", ["examples/jest"]);

  const installed = join(cwd, "node_modules", "wirebench");
  const { python, pytest, env } = await installPlugin(installed, scratchFolder());
  await run(python, [...pytest, "examples/pytest"], { env });
  console.log("ok     the examples for Vitest, Jest and pytest");
}
