// Installs the project's own packages, so that every command works on a fresh clone.
// Plain JavaScript, because nothing that could run TypeScript is there yet.
import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const lock = join(root, "package-lock.json");
const installed = join(root, "node_modules", ".package-lock.json");

// An installed package has no lock file: whoever installed it brought its dependencies.
const needed =
  existsSync(lock) &&
  (!existsSync(installed) || statSync(installed).mtimeMs < statSync(lock).mtimeMs);

if (needed) {
  console.error("Installing Wirebench's own packages with npm ci.");
  const { status } = spawnSync("npm", ["ci", "--include=dev", "--loglevel=error"], {
    cwd: root,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) {
    console.error("npm ci failed. Mend the cause above, then run the command again.");
    process.exit(1);
  }
}
