import { existsSync } from "node:fs";
import { join } from "node:path";
import { cacheRoot } from "../harness/base/paths.ts";
import { onPath } from "../harness/toolchains/on-path.ts";
import { check } from "./tools.ts";

const VERSION = "1.7.12";
const folder = join(cacheRoot(), `actionlint-${VERSION}`);
const installed = join(folder, "bin", "actionlint");

const find = () => onPath("actionlint") ?? (existsSync(installed) ? installed : undefined);

/** From conda-forge, or else from its makers' Go module, which suits a GitHub runner. */
export async function installActionlint(): Promise<void> {
  if (find()) return;
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const command = onPath("micromamba")
    ? ["micromamba", "create", "--yes", "--prefix", folder, ...channel, `actionlint=${VERSION}`]
    : ["go", "install", `github.com/rhysd/actionlint/cmd/actionlint@v${VERSION}`];
  const env = { GOBIN: join(folder, "bin"), GOTOOLCHAIN: "auto" };
  await check("install actionlint, with micromamba or Go", command, { env });
}

export async function lintWorkflows(): Promise<void> {
  const program = find();
  if (program) return check("actionlint", [program]);
  const cause = 'actionlint is not installed. Run "npm run lint -- --install".';
  console.log(process.env.CI ? `FAILED ${cause}` : `skipped: ${cause}`);
  if (process.env.CI) process.exitCode = 1;
}
