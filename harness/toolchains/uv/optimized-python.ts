import { execa } from "execa";
import { Unavailable, type Notify } from "../toolchain.ts";
import { fromConda } from "./conda.ts";

// Debian optimizes its Python by other means than this flag, so the system's own is taken as it is.
const VERSION_IF_SLOW = `
import platform, sys, sysconfig
flags = sysconfig.get_config_var("CONFIG_ARGS") or ""
if sys.base_prefix != "/usr" and "--enable-optimizations" not in flags:
    print(platform.python_version())
`;

async function choose(python: string, notify: Notify, wanted?: string): Promise<string> {
  const { stdout: version } = await execa(python, ["-I", "-c", VERSION_IF_SLOW], { reject: false });
  if (!version) return python;
  try {
    return (await fromConda(wanted ?? version, notify)) ?? python;
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    notify(`Using this machine's slower build of Python ${version}: ${error.message.trim()}`);
    return python;
  }
}

export const keepsOwnPython = (): boolean => Boolean(process.env.WIREBENCH_OWN_PYTHON);

/** Each choice is made once, so that a download that fails is tried only once. */
const choices = new Map<string, Promise<string>>();

/**
 * By default pyenv builds Python without optimizations, and frameworks then run more slowly.
 * This gives conda-forge's build instead, where it can be had. That is of the very same version,
 * unless another is wanted.
 */
export async function optimizedBuildOf(
  python: string,
  notify: Notify,
  wanted?: string,
): Promise<string> {
  if (keepsOwnPython()) return python;
  const key = `${python} ${wanted}`;
  const choice = choices.get(key) ?? choose(python, notify, wanted);
  choices.set(key, choice);
  return choice;
}
