import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, it, vi } from "vitest";
import { harnessRoot } from "../../harness/base/paths.ts";
import {
  BUILT_IN_PYTHON,
  builtInPython,
  prefersBuiltInPython,
} from "../../harness/toolchains/uv/built-in-python.ts";
import { findPython } from "../../harness/toolchains/uv/interpreter.ts";
import { optimizedBuildOf } from "../../harness/toolchains/uv/optimized-python.ts";
import { folderWith } from "../support/files.ts";

afterEach(() => vi.unstubAllEnvs());

const real = await findPython(">=3.11", () => undefined);
const { stdout: printed } = await execa(real, ["--version"]);
const version = printed.replace("Python ", "");

const installing = (program: string) =>
  `while [ "$1" != -p ]; do shift; done; /bin/mkdir -p "$2/bin"; /bin/ln -s "${program}" "$2/bin/python"`;

/** A machine whose Python says that it was built in this way, and whose micromamba does this. */
function machine({ flags = "'--enable-shared'", prefix = "/opt/own", conda = installing(real) }) {
  const build = `import sys, sysconfig
sys.base_prefix = ${JSON.stringify(prefix)}
sysconfig.get_config_var = {"CONFIG_ARGS": ${JSON.stringify(flags)}}.get
exec(sys.argv[-1])`;
  const programs = {
    python: `#!/bin/sh\nexec "${real}" "\${0%/*}/build.py" "$@"`,
    ...(conda && { micromamba: `#!/bin/sh\necho "$@" >> "\${0%/*}/calls"\n${conda}` }),
  };
  const bin = folderWith({ ...programs, "build.py": build, calls: "" });
  for (const name of Object.keys(programs)) chmodSync(join(bin, name), 0o755);
  vi.stubEnv("PATH", bin);
  vi.stubEnv("PYENV_ROOT", bin);
  vi.stubEnv("WIREBENCH_CACHE", folderWith());
  vi.stubEnv("WIREBENCH_OWN_PYTHON", "");
  const python = join(bin, "python");
  const said: string[] = [];
  return {
    ...{ bin, python, said },
    choose: () => optimizedBuildOf(python, (message) => said.push(message)),
    calls: () => readFileSync(join(bin, "calls"), "utf8").split("\n").filter(Boolean),
  };
}

it("takes conda-forge's build of the very same version in place of a slow one", async () => {
  const { choose, calls } = machine({});
  expect(await choose()).toContain(`/conda-python-${version}/bin/python`);
  expect(calls()).toEqual([expect.stringContaining(`-c conda-forge python=${version}`)]);
});

it.each([
  ["is optimized", { flags: "'--enable-optimizations' '--with-lto'" }],
  ["is the system's", { prefix: "/usr" }],
  ["has no conda beside it", { conda: "" }],
])("keeps a Python that %s", async (_, settings) => {
  const { python, choose, calls, said } = machine(settings);
  expect([await choose(), calls(), said]).toEqual([python, [], []]);
});

it("keeps a slow Python when told to", async () => {
  const { python, choose, calls } = machine({});
  vi.stubEnv("WIREBENCH_OWN_PYTHON", "1");
  expect([await choose(), calls()]).toEqual([python, []]);
});

it.each([
  ["cannot be fetched", "echo no such build >&2; exit 1", "no such build"],
  ["does not start", installing("/bin/false"), "python --version failed"],
])("keeps a slow Python if the other %s, says why, and tries only once", async (_, conda, why) => {
  const { python, choose, calls, said } = machine({ conda });
  expect([await choose(), await choose(), calls().length]).toEqual([python, python, 1]);
  expect(said.at(-1)).toMatch(new RegExp(`slower build of Python .*${why}`));
});

it("prefers one Python for the built-in frameworks, and for no other pins", () => {
  vi.stubEnv("WIREBENCH_OWN_PYTHON", "");
  const pins = (folder: string) => join(harnessRoot, folder, "agno", "requirements.txt");
  expect(prefersBuiltInPython(pins("adapters"), ">=3.11")).toBe(true);
  expect(prefersBuiltInPython(pins("adapters"), ">=3.11 <3.13")).toBe(false);
  expect(prefersBuiltInPython(pins("adapters-of-mine"), ">=3.11")).toBe(false);
  vi.stubEnv("WIREBENCH_OWN_PYTHON", "1");
  expect(prefersBuiltInPython(pins("adapters"), ">=3.11")).toBe(false);
});

it("fetches the wanted version on a machine with no Python in the range", async () => {
  const { calls } = machine({});
  await findPython(">=3.99", () => undefined, BUILT_IN_PYTHON);
  expect(calls()).toEqual([expect.stringContaining(`python=${BUILT_IN_PYTHON}`)]);
});

it("fetches the built-in Python only in place of a slow build, and takes the machine's if it has one", async () => {
  const slow = machine({});
  expect(await builtInPython(slow.python, () => undefined)).toContain(`-${BUILT_IN_PYTHON}/`);

  const fast = machine({ prefix: "/usr" });
  const other = join(fast.bin, "python3.13");
  const answers = `#!/bin/sh\n[ "$1" = -I ] || printf '3.13.1\\n%s' "$0"`;
  writeFileSync(join(fast.bin, "python"), answers.replace("3.13.1", "3.11.2"));
  expect(await builtInPython(fast.python, () => undefined)).toBe(fast.python);
  writeFileSync(other, answers, { mode: 0o755 });
  expect([await builtInPython(fast.python, () => undefined), fast.calls()]).toEqual([other, []]);
});
