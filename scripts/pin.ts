// Usage: pin.ts ADAPTER... Resolves package.json or requirements.in into exact pins.
import { rmSync } from "node:fs";
import { join } from "node:path";
import semver from "semver";
import { selectAdapters } from "../harness/run/select.ts";
import { findPython, findUv } from "../harness/workers/environments/interpreter.ts";
import { loadAdapters } from "../harness/workers/load-adapters.ts";
import { check, notify } from "./tools.ts";

for (const { id, folder: cwd, manifest } of selectAdapters(loadAdapters(), {
  adapter: process.argv.slice(2),
})) {
  if (manifest.language === "python") {
    const uv = await findUv(await findPython(manifest.python, notify), notify);
    const oldest = semver.minVersion(manifest.python);
    const target = ["--universal", `--python-version=${oldest?.major}.${oldest?.minor}`];
    const output = ["--no-header", "--no-annotate", "--output-file=requirements.txt"];
    await check(
      `pin ${id}`,
      [uv, "pip", "compile", "-q", "--upgrade", ...target, ...output, "requirements.in"],
      { cwd },
    );
  } else {
    rmSync(join(cwd, "package-lock.json"), { force: true });
    const flags = ["--package-lock-only", "--ignore-scripts", "--omit-lockfile-registry-resolved"];
    await check(`pin ${id}`, ["npm", "install", ...flags], { cwd });
  }
}
