import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../base/hash.ts";
import { kitsRoot } from "../../base/paths.ts";
import type { Adapter } from "../../workers/adapter.ts";
import { installOnce } from "../install-once.ts";
import { runInstaller } from "../run-installer.ts";
import type { Environment, Notify } from "../toolchain.ts";
import { BUILT_IN_PYTHON, builtInPython, prefersBuiltInPython } from "./built-in-python.ts";
import { findPython, findUv } from "./interpreter.ts";
import { keepsOwnPython, optimizedBuildOf } from "./optimized-python.ts";

export const pythonKit = join(kitsRoot, "python");

const PYTHON = join("bin", "python");

const pinsOf = (file: string) => (existsSync(file) ? readFileSync(file, "utf8") : "");

/** Makes a virtual environment hold exactly what a compiled requirements file lists. */
async function sync(folder: string, file: string, range: string, notify: Notify): Promise<void> {
  const isBuiltIn = prefersBuiltInPython(file, range);
  const python = await findPython(range, notify, isBuiltIn ? BUILT_IN_PYTHON : undefined);
  const uv = await findUv(python, notify);
  const cure = "Check that this machine can reach the package index, and measure again.";
  const hasPins = pinsOf(file) !== "";
  if (!existsSync(join(folder, PYTHON))) {
    // With no framework to run, a faster build would not repay its download.
    const better = isBuiltIn ? builtInPython : optimizedBuildOf;
    const base = hasPins ? await better(python, notify) : python;
    await runInstaller([uv, "venv", "-q", "--python", base, folder], { cure });
  }
  if (!hasPins) return;
  await runInstaller([uv, "pip", "sync", "-q", "--python", join(folder, PYTHON), file], { cure });
}

export async function installPins(name: string, file: string, range: string, notify: Notify) {
  // The site compares import times, so the setting must hold for every framework at once.
  const choice = prefersBuiltInPython(file, range) ? BUILT_IN_PYTHON : keepsOwnPython();
  const key = hashOf(pinsOf(file), range, process.arch, choice);
  const installed = await installOnce(`python-${key}`, {
    title: name,
    notify,
    isSound: (folder) => existsSync(join(folder, PYTHON)),
    install(folder) {
      notify(`Installing ${name}`);
      return sync(folder, file, range, notify);
    },
  });
  return { ...installed, python: join(installed.folder, PYTHON) };
}

/** Packages that the release before also had stay, and so does their bytecode. */
async function installOver(folder: string, file: string, range: string, notify: Notify) {
  await sync(folder, file, range, notify);
  return { folder, bytes: 0, python: join(folder, PYTHON) };
}

export async function pythonEnvironment(adapter: Adapter, notify: Notify): Promise<Environment> {
  const { id, scratch, manifest } = adapter;
  const pins = join(adapter.folder, "requirements.txt");
  const { folder, bytes, python } = await (scratch
    ? installOver(scratch, pins, manifest.python, notify)
    : installPins(id, pins, manifest.python, notify));
  const env = {
    PYTHONPATH: `${pythonKit}:${adapter.folder}`,
    WIREBENCH_SHARED_FILES: JSON.stringify(adapter.sharedFiles),
    ...(scratch && { WIREBENCH_OLD_RELEASE: adapter.folder }),
    // Bytecode goes to the cache, never beside the source.
    PYTHONPYCACHEPREFIX: join(folder, "bytecode"),
    // python-dotenv would search upwards from the cache, and could find the user's own keys.
    PYTHON_DOTENV_DISABLED: "1",
    // The gateway is plain HTTP, and reading every authority's certificate is a third of a trial.
    SSL_CERT_DIR: folder,
    // macOS otherwise aborts a forked child that asks the system for its proxy settings.
    ...(process.platform === "darwin" && {
      OBJC_DISABLE_INITIALIZE_FORK_SAFETY: "YES",
      no_proxy: "*",
    }),
  };
  return {
    launch: { command: [python, "-u", "-m", "wirebench_kit"], env },
    folder,
    installBytes: bytes,
    cold: !scratch && !existsSync(env.PYTHONPYCACHEPREFIX),
    identity: hashOf(
      scratch ? pinsOf(pins) : folder,
      readFileSync(join(folder, "pyvenv.cfg"), "utf8"),
    ),
    aliases: [[folder, "<env>"]],
  };
}
