import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { harnessRoot, projectRoot } from "../../harness/base/paths.ts";
import { measure, PLAIN, wirebench } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { npmRegistry, wheelFolder } from "../support/registries.ts";

const typescript = (id: string, source: string) => ({
  [`${id}/manifest.yaml`]: { name: id, language: "typescript" },
  [`${id}/adapter.ts`]: `${source}\nexport const run = () => ({});`,
});
const python = (id: string, source: string) => ({
  [`${id}/manifest.yaml`]: { name: id, language: "python" },
  [`${id}/adapter.py`]: `${source}\ndef run(job): ...`,
});

it("says at validation, and when a worker cannot start, what an adapter has not pinned", async () => {
  const cwd = folderWith({
    ...typescript("bare-ts", 'import "@some/kit/part"; import "node:fs"; import "os";'),
    ...typescript("half-ts", ""),
    "half-ts/package.json": "{}",
    ...typescript("stale-ts", 'import "ai"; import "wirebench/kit/zod";'),
    "stale-ts/package.json": "{}",
    "stale-ts/package-lock.json": '{"packages": {"node_modules/ai": {}}}',
    ...typescript("fine-ts", 'import type { X } from "types-only";'),
    ...python("bare-py", "import json, helper"),
    "bare-py/helper.py": "from some_kit.part import thing",
    ...python("half-py", ""),
    "half-py/requirements.in": "some-kit",
    ...python("stale-py", ""),
    "stale-py/requirements.in": "\uFEFFSome_Kit[x]>=1\r\nnew\r\nold; python_version<'3'\r\n# no",
    "stale-py/requirements.txt": "some-kit==1.0\n",
    ...python("fine-py", "import wirebench_kit\ntry:\n  import extra\nexcept ImportError: pass"),
  });
  const { exitCode, stdout, stderr } = await wirebench(["validate", "."], { cwd });
  expect([exitCode, stdout]).toEqual([2, "ok  adapter fine-py\nok  adapter fine-ts"]);
  expect(String(stderr).split("\n")).toEqual([
    'bare-py: It needs some_kit, but has no pins. Name its packages in requirements.in, and run "wirebench pin bare-py".',
    'bare-ts: It needs @some/kit, but has no pins. Name its packages in package.json, and run "wirebench pin bare-ts".',
    'half-py: It has a requirements.in, but no requirements.txt. Run "wirebench pin half-py".',
    'half-ts: It has a package.json, but no package-lock.json. Run "wirebench pin half-ts".',
    expect.stringContaining("stale-py: It needs new, which its requirements.txt does not pin."),
    expect.stringContaining("stale-ts: It needs zod, which its package-lock.json does not pin."),
  ]);

  const own = ["--adapters", cwd, "--adapter", "bare-py,bare-ts"];
  const { run } = await measure([...own, "--scenario", "transport/healthy", ...PLAIN]);
  expect(run.exitCode).toBe(1);
  expect(run.stderr).toMatch(
    /needs some_kit, but has no pins[^]*needs @some\/kit, but has no pins/,
  );
});

it("pins an adapter by its folder or its id, and keeps the pins when it cannot", async () => {
  const registry = await npmRegistry([{ name: "some-kit", version: "1.2.0" }]);
  onTestFinished(() => void registry.close());
  const env = { ...registry.env, ...(await wheelFolder([{ name: "kit", version: "2.1" }])) };
  const cwd = folderWith({
    ...typescript("own/node", 'import "some-kit";'),
    "own/node/package.json": '{"dependencies": {"some-kit": "^1"}}',
    ...python("own/snake", "import kit"),
    "own/snake/requirements.in": "kit",
    ...python("own/lost", ""),
    "own/lost/requirements.in": "kit==9",
    "own/lost/requirements.txt": "kit==2.0\n",
    ...python("own/empty", ""),
  });
  const pin = (...args: string[]) => wirebench(["pin", ...args], { cwd, env });
  const read = (path: string) => readFileSync(join(cwd, "own", path), "utf8");

  expect(await pin("own/node", "snake", "lost", "--adapters", "own")).toMatchObject({
    exitCode: 2,
    stdout: "Pinned node in own/node/package-lock.json\nPinned snake in own/snake/requirements.txt",
    stderr: expect.stringContaining("lost was not pinned, and its pins are unchanged."),
  });
  expect(JSON.parse(read("node/package-lock.json")).packages["node_modules/some-kit"]).toEqual({
    version: "1.2.0",
    integrity: expect.any(String),
  });
  expect([read("snake/requirements.txt"), read("lost/requirements.txt")]).toEqual([
    "kit==2.1\n",
    "kit==2.0\n",
  ]);
  expect(readdirSync(join(cwd, "own"))).toEqual(["empty", "lost", "node", "snake"]);
  expect((await pin("own/empty")).stderr).toMatch(/^own\/empty: has no requirements.in\./);
});

it("has templates that keep the fairness contract", async () => {
  const own = folderWith();
  cpSync(join(projectRoot, "examples", "adapters"), own, { recursive: true });
  // With a built-in adapter's pins, a template shares its environment.
  for (const [template, builtIn, file] of [
    ["my-typescript", "vercel-ai", "package.json"],
    ["my-typescript", "vercel-ai", "package-lock.json"],
    ["my-python", "pydantic-ai", "requirements.txt"],
  ] as const) {
    cpSync(join(harnessRoot, "adapters", builtIn, file), join(own, template, file));
  }
  const flags = ["--adapters", own, "--adapter", "my-typescript,my-python", "--strict", ...PLAIN];
  const scenarios = "transport/healthy,transport/400,tool_use/use-01";
  const { run, results } = await measure([...flags, "--scenario", scenarios]);
  expect(run.exitCode, String(run.stderr)).toBe(0);
  expect(results.trials.map(({ verdict }) => verdict)).toEqual(Array(6).fill("pass"));
});
