import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { findPython, findUv } from "../../harness/toolchains/uv/interpreter.ts";
import { BLOCKS, miniatures, type Miniature } from "../support/adapters.ts";
import { cacheWithoutInstalls } from "../support/cache.ts";
import { wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { npmRegistry, wheelFolder } from "../support/registries.ts";

/** An adapter in a folder of its own, with a baseline and a way to move it. */
function subject(adapter: Miniature, pinFile: string, pins: string, env: Record<string, string>) {
  const [, adapters] = miniatures({ mini: adapter });
  const file = (name: string) => join(adapters, "mini", name);
  writeFileSync(file(pinFile), pins);
  const empty = "formatVersion: 1\nname: mini\npackages: {}\ntrials: {}\n";
  const [out, baseline] = [folderWith(), folderWith({ "mini.yaml": empty })];
  const flags = ["--adapters", adapters, "--arena", "rag", "--out", out, "--baseline", baseline];
  return {
    adapters,
    read: (name: string) => readFileSync(file(name), "utf8"),
    bump: (...more: string[]) => inProcess(["bump", "mini", ...flags, ...more], { env }),
    start: (...more: string[]) => wirebench(["bump", "mini", ...flags, ...more], { env }),
    accept: () => inProcess(["baseline", "update", "--results", out, "--baseline", baseline]),
  };
}

describe("bump, from npm", () => {
  let registry: Awaited<ReturnType<typeof npmRegistry>>;
  let mini: ReturnType<typeof subject>;
  const loading = join(folderWith(), "loading");
  const pins = () => JSON.parse(mini.read("package.json")).dependencies;
  beforeAll(async () => {
    const frame = (version: string, ending: string, more = {}) => {
      const source = `export const finish = (result) => ${ending};`;
      return { name: "frame", version, source, peerDependencies: { client: "^1" }, ...more };
    };
    registry = await npmRegistry([
      frame("0.1.0", "result; throw new Error('No longer loads')"),
      frame(
        "0.2.0",
        `result; (await import("node:fs")).writeFileSync("${loading}", ""); ${BLOCKS}`,
      ),
      frame("1.0.0", "({ ...result, output: '' })"),
      frame("1.1.0", "result", { engines: { node: ">=99" } }),
      ...["1.0.0", "1.5.0", "2.0.0"].map((version) => ({ name: "client", version })),
      ...["3.0.0", "3.1.0", "4.0.0"].map((version) => ({ name: "shapes", version })),
    ]);
    const source = `import { finish } from "frame";
      export const run = async (job) => finish(await honest(job));`;
    const dependencies = { frame: "1.0.0", client: "1.0.0", shapes: "3.0.0" };
    const adapter = { source, manifest: { packages: ["frame", "client"] } };
    const env = { ...registry.env, WIREBENCH_CACHE: cacheWithoutInstalls() };
    mini = subject(adapter, "package.json", JSON.stringify({ dependencies }), env);
    await mini.bump();
    await mini.accept();
  });
  afterAll(() => registry.close());

  it("takes the newest release whatever Node it declares, and what goes with it", async () => {
    expect(pins()).toEqual({ frame: "1.1.0", client: "1.5.0", shapes: "3.1.0" });
    expect(mini.read("package-lock.json")).not.toContain("127.0.0.1");
    expect(await mini.bump()).toMatchObject({ exitCode: 0, stdout: "The results do not differ." });
  });

  it("leaves the pins as they were when the release cannot be had", async () => {
    const before = [mini.read("package.json"), mini.read("package-lock.json")];
    for (const [to, message] of [
      ["7.0.0", "7.0.0"],
      ["1.1.0,client@2.0.0", "mini was not moved, and its pins are unchanged."],
      ["0.1.0", "No longer loads"],
      ["clint@1.0.0", 'Did you mean "client"?'],
      ["newest", '"newest" is not a version.'],
    ]) {
      const { exitCode, stderr } = await mini.bump("--to", to);
      expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
      expect([mini.read("package.json"), mini.read("package-lock.json")]).toEqual(before);
    }
  });

  it("refuses a wrong arena before it moves anything", async () => {
    const { exitCode } = await mini.bump("--to", "1.0.0", "--arena", "no-such");
    expect([exitCode, pins().frame]).toEqual([2, "1.1.0"]);
  });

  it.each(["SIGINT", "SIGKILL"] as const)(
    "leaves the pins as they were after %s",
    async (signal) => {
      const before = [mini.read("package.json"), mini.read("package-lock.json")];
      rmSync(loading, { force: true });
      const run = mini.start("--to", "0.2.0");
      await expect.poll(() => existsSync(loading), { timeout: 120_000 }).toBe(true);
      run.kill(signal);
      await run;
      expect([mini.read("package.json"), mini.read("package-lock.json")]).toEqual(before);
      if (signal === "SIGINT") expect(readdirSync(mini.adapters)).toEqual(["mini"]);
      // The next bump would wait for this lock to go stale.
      else rmSync(join(mini.adapters, ".pins-mini.lock"), { recursive: true });
    },
  );

  it("fails on an older release that behaves otherwise, and names the version behind it", async () => {
    const { exitCode, stdout } = await mini.bump("--to", "1.0.0");
    expect(pins()).toEqual({ frame: "1.0.0", client: "1.5.0", shapes: "3.1.0" });
    expect(JSON.parse(mini.read("package-lock.json")).name).toBe("mini");
    expect(readdirSync(mini.adapters)).toEqual(["mini"]);
    expect(exitCode).toBe(1);
    expect(stdout).toMatch(
      /^Regressions \(15\)\n- mini, frame 1.1.0 → 1.0.0\n.*verdict pass → fail, outcome answered → silent/,
    );
  });
});

it("bump, from a Python index, takes the newest set that installs, and keeps ranges and comments", async () => {
  await findUv(await findPython(">=3.11", () => undefined), () => undefined);
  const env = await wheelFolder([
    { name: "wb_frame", version: "1.0" },
    { name: "wb_frame", version: "1.1", needs: "wb_held" },
    { name: "wb_frame", version: "1.2", needs: "wb_absent" },
    { name: "wb_held", version: "1.0" },
    { name: "wb_held", version: "2.0" },
  ]);
  const manifest = { packages: ["wb-frame"] };
  const adapter = { source: "run = honest", language: "python", manifest };
  const mini = subject(adapter, "requirements.in", "WB_Frame==1.0  # why\nwb-held<2\n", env);
  const { stdout, stderr } = await mini.bump();
  expect(stdout, stderr).toContain("mini, wb-frame none → 1.1");
  expect([mini.read("requirements.in"), mini.read("requirements.txt")]).toEqual([
    "WB_Frame==1.1  # why\nwb-held<2\n",
    "wb-frame==1.1\nwb-held==1.0\n",
  ]);
});
