// Usage: bench.ts [RESULTS]. Times a build of the site, and weighs what it makes.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { seconds, table } from "../harness/cli/terminal/text.ts";
import { folderBytes } from "../harness/input/folder.ts";
import { projectRoot } from "../harness/paths.ts";
import { loadResults } from "../harness/results/load.ts";

const results = process.argv[2] ?? "results";
const out = mkdtempSync(join(tmpdir(), "wirebench-bench-"));
const bin = join(projectRoot, "bin", "wirebench.js");
const build = await execa(process.execPath, [bin, "build", "--results", results, "--out", out], {
  reject: false,
  stderr: "inherit",
});

if (build.failed) process.exitCode = build.exitCode ?? 1;
else {
  const { trials, catalog } = loadResults(results);
  console.log(
    `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`,
  );
  console.log(`${trials.length} of the ${catalog.trials} trials of a full run\n`);
  const rows = [
    ["Build time", seconds(build.durationMs), "90 s"],
    ["Size of the site", `${(folderBytes(out) / 1e6).toFixed(1)} MB`, "150 MB"],
  ];
  console.log(table(["what", "measured", "at most"], rows));
}
rmSync(out, { recursive: true });
