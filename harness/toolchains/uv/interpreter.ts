import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import semver from "semver";
import { installOnce } from "../install-once.ts";
import { onPath } from "../on-path.ts";
import { runInstaller } from "../run-installer.ts";
import { Unavailable, type Notify } from "../toolchain.ts";
import { fromConda } from "./conda.ts";

const UV_VERSION = "0.13.15";
const MINORS = ["3.12", "3.11", "3.13", "3.14", "3.10"];
const DESCRIBE = "import sys; print('%d.%d.%d' % sys.version_info[:3]); print(sys.executable)";

function candidates(): string[] {
  const named = ["python3", "python", ...MINORS.map((minor) => `python${minor}`)].map(onPath);
  const pyenv = join(process.env.PYENV_ROOT ?? join(homedir(), ".pyenv"), "versions");
  const versions = existsSync(pyenv) ? readdirSync(pyenv) : [];
  const managed = versions.map((version) => join(pyenv, version, "bin", "python3"));
  return [...named, ...managed].filter((path) => path !== undefined);
}

// Each release of a history asks again, and a version manager's shim is slow to start.
const described = new Map<string, string[]>();

async function describe(python: string): Promise<string[]> {
  const { failed, stdout } = await execa(python, ["-c", DESCRIBE], { reject: false });
  return failed ? [] : stdout.split("\n");
}

export async function onMachine(range: string): Promise<string | undefined> {
  for (const candidate of candidates()) {
    const description = described.get(candidate) ?? (await describe(candidate));
    described.set(candidate, description);
    const [version = "", executable] = description;
    if (semver.satisfies(version, range)) return executable;
  }
  return undefined;
}

async function fromUv(version: string, notify: Notify): Promise<string | undefined> {
  const other = onPath("uv") ? undefined : await onMachine(">=3.8");
  const uv = other ? await findUv(other, notify) : onPath("uv");
  if (!uv) return undefined;
  notify(`Installing Python ${version} with uv`);
  await runInstaller([uv, "python", "install", "--no-bin", version], { cure: "" });
  return (await runInstaller([uv, "python", "find", version], { cure: "" })).stdout.trim();
}

/**
 * A Python in the range: from the machine, else from micromamba or conda, else from uv.
 * `wanted` is the version to fetch, if one must be.
 */
export async function findPython(range: string, notify: Notify, wanted?: string): Promise<string> {
  const local = await onMachine(range);
  if (local) return local;
  const causes: string[] = [];
  const version = wanted ?? MINORS.find((each) => semver.intersects(`${each}.x`, range));
  for (const fetch of version ? [fromConda, fromUv] : []) {
    try {
      const found = await fetch(version ?? "", notify);
      if (found) return found;
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      causes.push(error.message.trim());
    }
  }
  const cure = "Install it, or put uv or micromamba on PATH, and measure again.";
  throw new Unavailable([`No Python ${range} was found.`, ...causes, cure].join(" "));
}

/** uv from PATH, or else installed with `python` into the cache folder. */
export async function findUv(python: string, notify: Notify): Promise<string> {
  const found = onPath("uv");
  if (found) return found;
  const witness = join("bin", "uv");
  const { folder } = await installOnce(`uv-${UV_VERSION}`, {
    title: "uv",
    notify,
    isSound: (target) => existsSync(join(target, witness)),
    async install(target) {
      notify("Installing uv");
      const cure = "Put uv on PATH, or install Python's venv module, and measure again.";
      const install = ["install", "-q", "--disable-pip-version-check", `uv==${UV_VERSION}`];
      try {
        await runInstaller([python, "-m", "pip", ...install, "--target", target], { cure });
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        // A virtual environment brings a pip of its own, but takes several seconds to make.
        await runInstaller([python, "-m", "venv", target], { cure });
        await runInstaller([join(target, "bin", "pip"), ...install], { cure });
      }
    },
  });
  return join(folder, witness);
}
