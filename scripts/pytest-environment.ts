import { join } from "node:path";
import { projectRoot } from "../harness/base/paths.ts";
import { runInstaller } from "../harness/toolchains/run-installer.ts";
import { installPins } from "../harness/toolchains/uv/environment.ts";
import { findUv } from "../harness/toolchains/uv/interpreter.ts";

const notify = (message: string) => console.error(message);

/** pytest, xdist and the providers' Python clients, installed on first use. */
export function pytestEnvironment() {
  const pins = join(projectRoot, "scripts", "pytest-requirements.txt");
  return installPins("pytest and the providers' clients", pins, ">=3.11 <3.15", notify);
}

/** Installs the plugin of the Wirebench at `root` into `target`, by path as a user does. */
export async function installPlugin(root: string, target: string) {
  const { python, folder } = await pytestEnvironment();
  const install = [await findUv(python, notify), "pip", "install", "-q", "--python", python];
  const flags = ["--no-deps", "--no-build-isolation", "--no-cache", "--target", target];
  await runInstaller([...install, ...flags, join(root, "plugins", "pytest")], { cure: "" });
  const env = { PYTHONPATH: target, PYTHONPYCACHEPREFIX: join(folder, "bytecode") };
  return { python, pytest: ["-m", "pytest", "-p", "no:cacheprovider"], env };
}
