import * as fs from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import which from "which";
import { loadAdapter, loadAdapters } from "../../harness/plan/load-adapters.ts";
import { installOnce } from "../../harness/toolchains/install-once.ts";
import { installPackages } from "../../harness/toolchains/npm/environment.ts";
import { pinNpm } from "../../harness/toolchains/npm/pin.ts";
import { findUv } from "../../harness/toolchains/uv/interpreter.ts";
import { miniatures } from "../support/adapters.ts";
import { cacheWithoutInstalls } from "../support/cache.ts";
import { PLAIN, wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { isRunning } from "../support/processes.ts";
import { npmRegistry } from "../support/registries.ts";

const quiet = () => undefined;
afterEach(() => void vi.unstubAllEnvs());

/** A PATH on which npm is this shell script. */
function pathWithNpm(script: string): string {
  const folder = folderWith({ npm: `#!/bin/sh\n${script}` });
  fs.chmodSync(join(folder, "npm"), 0o755);
  return `${folder}:${process.env.PATH}`;
}

describe("the cache", () => {
  it("fails at once, with the cause, when it cannot be written", async () => {
    const cache = folderWith({ "environments/other": "" });
    fs.chmodSync(cache, 0o755);
    fs.chmodSync(join(cache, "environments"), 0o555);
    vi.stubEnv("WIREBENCH_CACHE", cache);
    // Root may write anywhere.
    const user = process.geteuid!();
    if (user === 0) process.seteuid!(65534);
    onTestFinished(() => {
      process.seteuid!(user);
      fs.chmodSync(join(cache, "environments"), 0o755);
    });
    const recipe = { title: "it", notify: expect.unreachable, install: expect.unreachable };
    await expect(installOnce("it", recipe)).rejects.toThrow(/EACCES.*Set WIREBENCH_CACHE/);
  });

  it("says why it waits for another run", async () => {
    const cache = folderWith();
    vi.stubEnv("WIREBENCH_CACHE", cache);
    const othersLock = join(cache, "environments", "x.lock");
    fs.mkdirSync(othersLock, { recursive: true });
    const notify = vi.fn((_message: string) => fs.rmdirSync(othersLock));
    const install = vi.fn(async (folder) => fs.mkdirSync(folder));
    await installOnce("x", { title: "mini", notify, install });
    expect(notify.mock.calls).toEqual([[expect.stringMatching(/^Waiting .* installing mini\./)]]);
    expect(install.mock.invocationCallOrder[0]).toBeGreaterThan(
      notify.mock.invocationCallOrder[0]!,
    );
  });

  it("installs once what two adapters of a run need, and blames no other run", async () => {
    vi.stubEnv("WIREBENCH_CACHE", folderWith());
    const notify = vi.fn();
    const install = vi.fn(async (folder) => fs.mkdirSync(folder));
    await Promise.all([1, 2].map(() => installOnce("x", { title: "mini", notify, install })));
    expect(install).toHaveBeenCalledOnce();
    expect(notify).not.toHaveBeenCalled();
  });

  it.each(["SIGINT", "SIGKILL"] as const)("has no installer running after %s", async (signal) => {
    const flags = miniatures({ mini: "export const run = honest;" });
    for (const name of ["package.json", "package-lock.json"]) {
      fs.writeFileSync(join(flags[1]!, "mini", name), "{}");
    }
    const [cache, out, note] = [cacheWithoutInstalls(), folderWith(), join(folderWith(), "pids")];
    // The pause lets the harness note the installer, which it can do only once that has started.
    const PATH = pathWithNpm(
      `sleep 600 &\nsleep 2\necho $$ $! > ${note}.new\nmv ${note}.new ${note}\nwait`,
    );
    const args = ["measure", ...flags, "--scenario", "healthy", ...PLAIN, "--out", out];
    const run = wirebench(args, { env: { PATH, WIREBENCH_CACHE: cache } });
    await expect.poll(() => fs.existsSync(note), { timeout: 120_000 }).toBe(true);
    run.kill(signal);
    await run;

    const pids = fs.readFileSync(note, "utf8").split(" ").map(Number);
    await expect.poll(() => pids.filter(isRunning), { timeout: 60_000 }).toEqual([]);
    if (signal === "SIGKILL") return;
    const left = [out, join(cache, "environments")].flatMap((folder) => fs.readdirSync(folder));
    expect(left.filter((name) => name.endsWith(".lock"))).toEqual([]);
  });
});

// These run the npm that is on PATH. Put another release first to try that one.
describe("install scripts", () => {
  let registry: Awaited<ReturnType<typeof npmRegistry>>;
  beforeAll(async () => {
    const noting = (file: string) => ({ install: `echo $npm_config_build_from_source > ${file}` });
    const native = { version: "1.0.0", files: { "binding.gyp": "{}" } };
    registry = await npmRegistry([
      { name: "native", ...native, scripts: noting("made.node") },
      { name: "hollow", ...native, scripts: noting("made.txt") },
      { name: "scripted", version: "1.0.0", scripts: noting("made.txt") },
      { name: "bystander", version: "1.0.0", scripts: noting("made.txt") },
      { name: "failing", version: "1.0.0", scripts: { install: "echo no compiler >&2; exit 1" } },
    ]);
  });
  afterAll(() => registry.close());

  async function needing(name: string, settings = "") {
    const env = {
      ...registry.env,
      WIREBENCH_CACHE: folderWith(),
      npm_config_userconfig: join(folderWith({ npmrc: settings }), "npmrc"),
    };
    for (const [key, value] of Object.entries(env)) vi.stubEnv(key, value);
    const root = folderWith({
      "mini/manifest.yaml": { name: "mini", language: "typescript", installScripts: [name] },
      "mini/adapter.ts": "",
      "mini/package.json": JSON.stringify({
        dependencies: { [name]: "1.0.0", bystander: "1.0.0" },
      }),
    });
    const adapter = loadAdapter(join(root, "mini"));
    await pinNpm(adapter, quiet);
    const notify = vi.fn();
    return { notify, install: async () => (await installPackages(adapter, notify)).folder };
  }

  it.each(["", "ignore-scripts=true", "allow-scripts=bystander\nstrict-allow-scripts=true"])(
    "build the named package from source, and no other, with the user's settings %j",
    async (settings) => {
      const modules = join(await (await needing("native", settings)).install(), "node_modules");
      expect(fs.readFileSync(join(modules, "native/made.node"), "utf8")).toBe("true\n");
      expect(fs.existsSync(join(modules, "bystander/made.txt"))).toBe(false);
    },
  );

  it("run again only in an environment that an earlier release cached without its build", async () => {
    const { install, notify } = await needing("native");
    const folder = await install();
    const binding = join(folder, "node_modules/native/made.node");
    fs.rmSync(join(folder, ".built"), { force: true });
    await install();
    expect(notify).toHaveBeenCalledOnce();
    fs.rmSync(binding);
    expect([await install(), fs.existsSync(binding)]).toEqual([folder, true]);
  });

  it("never leave an environment cached when npm skipped them", async () => {
    const { install } = await needing("scripted");
    const { PATH } = process.env;
    vi.stubEnv("PATH", pathWithNpm(`[ "$1" = rebuild ] || exec "${which.sync("npm")}" "$@"`));
    await expect(install()).rejects.toThrow("npm did not run its install script");
    vi.stubEnv("PATH", PATH);
    expect(fs.existsSync(join(await install(), "node_modules/scripted/made.txt"))).toBe(true);
  });

  it.each([
    ["hollow", "made no native binding"],
    ["failing", /^npm rebuild failed: .*no compiler.*Install a C\+\+ compiler/],
  ])("make the adapter unavailable when the build is %s", async (name, message) => {
    await expect((await needing(name)).install()).rejects.toThrow(message);
  });
});

it("installs uv through a virtual environment for a Python that has no pip", async () => {
  const folder = folderWith({
    python: `#!/bin/sh\n[ "$2" = venv ] && /bin/mkdir -p "$3/bin" && /bin/cp "\${0%/*}/pip" "$3/bin"`,
    pip: `#!/bin/sh\necho "$@" > "\${0%/*}/uv"`,
  });
  for (const name of ["python", "pip"]) fs.chmodSync(join(folder, name), 0o755);
  vi.stubEnv("WIREBENCH_CACHE", folderWith());
  vi.stubEnv("PATH", folder);
  const uv = await findUv(join(folder, "python"), quiet);
  expect(fs.readFileSync(uv, "utf8")).toMatch(/^install .*uv==/);
});

it("pins no built-in package by a git URL or other address, which npm 12 refuses", () => {
  const locks = loadAdapters().map(({ folder }) => join(folder, "package-lock.json"));
  const addressed = locks
    .filter((file) => fs.existsSync(file))
    .filter((file) => /"resolved":/.test(fs.readFileSync(file, "utf8")));
  expect(addressed).toEqual([]);
});
