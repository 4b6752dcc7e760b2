// Real installs from registries on loopback, through the real commands.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { hashFolder } from "../../harness/base/hash.ts";
import { loadHistory } from "../../harness/history/history-file.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { findPython, findUv } from "../../harness/toolchains/uv/interpreter.ts";
import { can, miniatures } from "../support/adapters.ts";
import { cacheWithoutInstalls } from "../support/cache.ts";
import { measure, OWN_PROCESS, PLAIN, wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { npmRegistry, pythonIndex } from "../support/registries.ts";

const HEALTHY = "transport/healthy";
const CHECKS_TASK = selectOneScenario(loadArenas(), "tool_use/use-01").task;
const pairsOf = ({ changes }) => changes.map(({ before, after }) => `${before} ${after}`);

describe("releases from npm", () => {
  const cache = cacheWithoutInstalls();
  const own = folderWith({
    "hello.yaml": {
      title: "A greeting",
      task: "Greet me.",
      modes: ["plain"],
      script: [{ answer: "Hello." }],
    },
  });
  let registry, adapters, env;
  const run = (...args: string[]) => inProcess([...args, "--adapters", adapters], { env });
  const bisect = async (from: string, to: string) =>
    JSON.parse(
      (await run("bisect", "mini", HEALTHY, "--from", from, "--to", to, "--format", "json")).stdout,
    );

  beforeAll(async () => {
    const frame = (version: string, day: string, drops: string, more = {}) => ({
      ...{ name: "frame", version, date: `2025-${day}`, dependencies: { client: "^1" } },
      source: `import { broken } from "client"; let runs = 0; export const drops = () => ${drops};`,
      ...more,
    });
    const client = (version: string, day: string, broken: boolean) => ({
      ...{ name: "client", version, date: `2025-${day}` },
      source: `export const broken = ${broken};`,
    });
    registry = await npmRegistry([
      frame("0.8.0", "01-02", "broken"),
      // A worker's first run is thrown away, so the one that is sampled goes wrong.
      frame("0.9.0", "01-10", "runs++ % 2 === 1"),
      frame("1.0.0", "02-01", "broken"),
      frame("1.1.0", "02-10", "true"),
      frame("1.2.0", "02-20", "true", { dependencies: { client: "^9" } }),
      frame("1.3.0", "03-01", "broken"),
      frame("1.4.0", "04-10", "broken"),
      frame("1.5.0", "05-01", "false", { dependencies: { client: "^1.2.0" } }),
      client("1.0.0", "01-01", false),
      client("1.1.0", "04-01", true),
      client("1.2.0", "05-04", true),
    ]);
    // The healthy run that checks a release must go right, or nothing on it could be tested.
    const source = `import { drops, later } from "frame";
      export async function run(job) {
        // As if the release ignored the option.
        const result = await honest({ ...job, timeoutMs: 600_000 });
        return !job.task.includes(${JSON.stringify(CHECKS_TASK)}) && drops() ? { ...result, output: "" } : result;
      }
      export const structured = (job) => later(job);
      export const approval = (job) => honest(job);`;
    const manifest = { packages: ["frame", "client"], ...can("structured", "approval", "stream") };
    [, adapters] = miniatures({ mini: { source, manifest } });
    writeFileSync(join(adapters, "mini", "package.json"), '{"dependencies":{"frame":"1.3.0"}}');
    env = { ...registry.env, WIREBENCH_CACHE: cache };
    expect(await inProcess(["pin", join(adapters, "mini")], { env })).toMatchObject({
      exitCode: 0,
    });
  });
  afterAll(() => registry.close());

  it("measures a release with the dependencies of its day, and leaves nothing behind", async () => {
    const before = hashFolder(adapters);
    const scenarios = ["--scenario", `${HEALTHY},out-03,gate-04`, ...PLAIN];
    const { run, results, trial } = await measure(
      ["--adapters", adapters, "--adapter", "mini@1.0.0", ...scenarios],
      { env },
    );
    expect([run.exitCode, results.errors]).toEqual([0, []]);
    expect(results.adapters[0].packages).toEqual({ frame: "1.0.0", client: "1.0.0" });
    expect(trial("mini", "healthy").verdict).toBe("pass");
    // One feature is missing from the release. The other is ignored, so that its gated tool runs.
    for (const id of ["out-03", "gate-04"]) {
      expect(trial("mini", id)).toMatchObject({
        outcome: "unavailable",
        verdict: "info",
        reason: expect.stringMatching(/^Cannot test/),
      });
    }
    expect([hashFolder(adapters), readdirSync(join(cache, "releases"))]).toEqual([before, []]);
  });

  it("gives a release the dependencies of a week later, if those of its day are gone", async () => {
    const flags = ["--adapter", "mini@1.5.0", "--scenario", HEALTHY, ...PLAIN];
    const { results, trial } = await measure(["--adapters", adapters, ...flags], { env });
    expect(results.adapters[0].packages).toEqual({ frame: "1.5.0", client: "1.2.0" });
    expect(trial("mini", "healthy").verdict).toBe("pass");
  });

  it("cannot test a stalled stream on a release that ignores the timeout", async () => {
    const flags = ["--adapter", "mini@1.0.0", "--scenario", "stream-stall-a", "--mode", "stream"];
    const { trial } = await measure(["--adapters", adapters, ...flags], { env });
    expect(trial("mini", "stream-stall-a").reason).toMatch(/^Cannot test.*the request timeout/);
  });

  it("finds a regression and its fix between equal ends, and steps over what will not install", async () => {
    const found = await bisect("1.0.0", "1.3.0");
    expect(found.changes).toMatchObject([
      {
        before: "1.0.0",
        after: "1.1.0",
        skipped: [],
        cause: "release",
        now: { outcome: "silent" },
      },
      { before: "1.1.0", after: "1.3.0", skipped: ["1.2.0"], now: { outcome: "answered" } },
    ]);
    expect(found.cannotTest).toMatchObject([{ version: "1.2.0" }]);
  });

  it("names a dependency that caused a change", async () => {
    const { stdout } = await run("bisect", "mini", HEALTHY, "--from", "1.3.0", "--to", "1.4.0");
    expect(stdout).toMatch(
      /Changed from 1.3.0 to 1.4.0.*The cause is a dependency.*client \(1.0.0 to 1.1.0\)/s,
    );
  });

  it("takes no race for a change", async () => {
    const found = await bisect("0.8.0", "0.9.0");
    expect([pairsOf(found), found.unsteadyAt]).toEqual([[], "0.9.0"]);
  });

  it("refuses what is not a range of releases", async () => {
    for (const [from, message] of [
      ["1.0.5", "frame has no release 1.0.5, or it was withdrawn. Try 1.0.0 or 1.1.0."],
      ["latest", '"latest" is not a version.'],
      ["1.4.0", "--from 1.4.0 is not before --to 1.3.0."],
    ]) {
      const { exitCode, stderr } = await run("bisect", "mini", HEALTHY, "--from", from);
      expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
    }
  });

  it("goes on with a history after a kill, and measures no release twice", async () => {
    const out = folderWith();
    const history = ["history", "mini", "--from", "1.0.0", "--scenarios", own, "--out", out];
    const killed = wirebench([...history, "--adapters", adapters], { env });
    for await (const line of killed.iterable({ from: "stderr" })) {
      if (line.includes("Sampling frame 1.0.0")) killed.kill("SIGKILL");
    }
    await killed;
    expect(existsSync(join(out, "mini.yaml"))).toBe(false);

    const { exitCode, stderr } = await run(...history);
    expect([exitCode, stderr.match(/(?<=Sampling frame )[\d.]+/g)]).toEqual([0, ["1.0.0"]]);
    const { trials, changes } = loadHistory(join(out, "mini.yaml"));
    expect(pairsOf({ changes })).toEqual(["1.0.0 1.1.0", "1.1.0 1.3.0"]);
    expect(Object.values(trials).map(({ spans }) => spans)).toEqual([
      [
        ["1.0.0", "1.0.0", "ok"],
        ["1.1.0", "1.1.0", "fail silent wrong-result"],
        ["1.2.0", "1.2.0", "untested"],
        ["1.3.0", "1.3.0", "ok"],
      ],
    ]);
    expect(readFileSync(join(out, "mini.yaml"), "utf8")).not.toContain("127.0.0.1");
    expect(readdirSync(join(cache, "releases"))).toEqual([]);
  });
});

describe("releases from a Python index", () => {
  let index, adapters, env;
  beforeAll(async () => {
    const frame = (version: string, day: string, source: string, more = {}) => ({
      ...{ name: "frame", version, date: `2025-${day}`, source, needs: "client", ...more },
    });
    index = await pythonIndex([
      frame("1.0", "02-01", "def former_name(result): return result"),
      frame("1.1", "02-10", "", { yanked: true }),
      frame("2.0", "05-01", "def finish(result): return result\nclass Typed: pass"),
      { name: "client", version: "1.0", date: "2025-01-01" },
      { name: "client", version: "2.0", date: "2025-04-01" },
      { name: "extra", version: "1.0", date: "2025-04-01" },
    ]);
    const source = `
from frame import Typed, finish

def run(job):
    body = {"model": job.model, "messages": [{"role": "user", "content": job.task}], "tools": [
        {"type": "function", "function": {"name": tool.name}} for tool in job.tools]}
    while True:
        request = urllib.request.Request(job.base_url + "/chat/completions", json.dumps(body).encode())
        message = json.load(urllib.request.urlopen(request))["choices"][0]["message"]
        if not message.get("tool_calls"):
            return finish(Result(message["content"]))
        body["messages"].append(message)
        for call in message["tool_calls"]:
            tool = next(each for each in job.tools if each.name == call["function"]["name"])
            result = tool.call(json.loads(call["function"]["arguments"]))
            body["messages"].append({"role": "tool", "tool_call_id": call["id"], "content": result})

def structured(job) -> Typed[int] | None:
    return Typed(run(job))
`;
    const manifest = { packages: ["frame", "client", "extra"], ...can("structured") };
    [, adapters] = miniatures({ mini: { source, language: "python", manifest } });
    const write = (name: string, text: string) => {
      mkdirSync(dirname(join(adapters, "mini", name)), { recursive: true });
      writeFileSync(join(adapters, "mini", name), text);
    };
    write("requirements.in", "frame==2.0\nextra==1.0\n");
    write("requirements.txt", "client==2.0\nextra==1.0\nframe==2.0\n");
    write("older/shims.py", "import frame\nframe.finish = frame.former_name\n");
    const ignore = () => undefined;
    const bin = folderWith();
    symlinkSync(await findUv(await findPython(">=3.11", ignore), ignore), join(bin, "uv"));
    const PATH = `${bin}:${process.env.PATH}`;
    env = {
      ...index.env,
      WIREBENCH_CACHE: cacheWithoutInstalls(),
      WIREBENCH_OWN_PYTHON: "1",
      PATH,
    };
  });
  afterAll(() => index.close());
  const flags = (version: string) => [
    "--adapters",
    adapters,
    "--adapter",
    `mini@${version}`,
    ...PLAIN,
  ];

  it("runs on a shim, without a package and a name that came later", async () => {
    const { run, results, trial } = await measure(
      [...flags("1.0"), "--scenario", `${HEALTHY},out-03`],
      { ...OWN_PROCESS, env },
    );
    expect([run.exitCode, results.adapters[0].packages]).toEqual([
      0,
      { frame: "1.0", client: "1.0" },
    ]);
    expect(trial("mini", "healthy").verdict).toBe("pass");
    expect(trial("mini", "out-03").reason).toMatch(/^Cannot test.*This release has no frame.Typed/);
  });

  it("does not offer a release that was withdrawn", async () => {
    const { exitCode, stderr } = await wirebench(
      ["measure", ...flags("1.1"), "--out", folderWith()],
      { env },
    );
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Try 1.0 or 2.0.")]);
  });
});
