import * as fs from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, expect, it, vi } from "vitest";
import { READING_LAYERS } from "../../harness/scenarios/built-in-cache.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { LAYERS } from "../../scripts/layers.js";
import { copyOfProject } from "../support/checkout.ts";
import { folderWith } from "../support/files.ts";

afterEach(() => vi.unstubAllEnvs());

const loaded = () => JSON.stringify(loadArenas());

it("gives the same scenarios from a new, a filled, a damaged and an unwritable cache", () => {
  const cache = folderWith();
  vi.stubEnv("WIREBENCH_CACHE", cache);
  const checked = loaded();
  const [name = ""] = fs.readdirSync(join(cache, "scenarios"));
  const file = join(cache, "scenarios", name);
  const kept = fs.readFileSync(file, "utf8");
  expect(loaded()).toBe(checked);

  fs.writeFileSync(file, kept.replaceAll('"title":"', '"title":"From the cache: '));
  const titled = loadArenas().flatMap((arena) => [arena, ...arena.scenarios]);
  expect(titled.filter(({ title }) => !title.startsWith("From the cache: "))).toEqual([]);

  fs.truncateSync(file, 1000);
  expect(loaded()).toBe(checked);
  expect(fs.readFileSync(file, "utf8")).toBe(kept);

  vi.stubEnv("WIREBENCH_CACHE", join(file, "under-a-file"));
  expect(loaded()).toBe(checked);
});

it("lays a built-in arena's defaults under a user's scenario, from a filled cache too", () => {
  loadArenas();
  const own = { title: "Own", task: "Go.", script: [{ answer: "Done." }] };
  const arenas = loadArenas(folderWith({ "mcp/own.yaml": own }));
  const { scenarios } = arenas.find(({ id }) => id === "mcp")!;
  expect(scenarios.at(-1)).toMatchObject({ id: "own", mcp: expect.any(Object) });
});

it("depends on every layer that reading a scenario can import", () => {
  const reachable = LAYERS.slice(0, LAYERS.indexOf("harness/scenarios") + 1);
  expect(READING_LAYERS.map((name) => `harness/${name}`)).toEqual(reachable);
});

it("checks the files again after a change to one of them, or to the code that checks them", async () => {
  const checkout = copyOfProject();
  async function listAfterEdit(path: string, from: string, to: string) {
    const file = join(checkout, "harness", path);
    const before = fs.readFileSync(file, "utf8");
    fs.writeFileSync(file, before.replace(from, to));
    const options = { cwd: checkout, reject: false };
    const { stderr } = await execa(process.execPath, ["bin/wirebench.js", "list"], options);
    fs.writeFileSync(file, before);
    return stderr;
  }
  // The copy has the same digest, so this fills its cache too.
  loadArenas();
  expect(await listAfterEdit("arenas/transport/429-once.yaml", "title:", "titel:")).toContain(
    'unknown key "titel"',
  );
  expect(await listAfterEdit("tools/calculator.ts", '"calculator"', '"abacus"')).toContain(
    'unknown tool "calculator"',
  );
});
