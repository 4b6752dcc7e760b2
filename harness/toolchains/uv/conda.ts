import { existsSync } from "node:fs";
import { join } from "node:path";
import { installOnce } from "../install-once.ts";
import { onPath } from "../on-path.ts";
import { runInstaller } from "../run-installer.ts";
import type { Notify } from "../toolchain.ts";

const PYTHON = join("bin", "python");

/** conda-forge's build of a Python version. Undefined on a machine with no micromamba or conda. */
export async function fromConda(version: string, notify: Notify): Promise<string | undefined> {
  const conda = onPath("micromamba") ?? onPath("conda");
  if (!conda) return undefined;
  const { folder } = await installOnce(`conda-python-${version}`, {
    title: `Python ${version}`,
    notify,
    isSound: (prefix) => existsSync(join(prefix, PYTHON)),
    async install(prefix) {
      notify(`Installing Python ${version} from conda-forge`);
      const channel = ["--override-channels", "-c", "conda-forge"];
      const command = [conda, "create", "-y", "-q", "-p", prefix, ...channel, `python=${version}`];
      await runInstaller(command, { cure: "" });
      // It installs on some systems where it cannot start, such as those without glibc.
      await runInstaller([join(prefix, PYTHON), "--version"], { cure: "" });
    },
  });
  return join(folder, PYTHON);
}
