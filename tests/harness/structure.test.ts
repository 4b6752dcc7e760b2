import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { Linter } from "eslint";
import { describe, expect, it } from "vitest";
import { timeLeft } from "../../cli/output/time-left.ts";
import { harnessRoot, projectRoot } from "../../harness/base/paths.ts";
import { TRACE_LAYERS, TRACE_LIBRARIES } from "../../harness/measure/fingerprints.ts";
import { inLoadOrder, inRunOrder } from "../../harness/measure/run-order.ts";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { planTrials } from "../../harness/plan/plan.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { jobFor } from "../../harness/subjects/adapter/job.ts";
import { oneWayImports } from "../../scripts/layers.js";

describe("the rule on imports", () => {
  const config = { plugins: { w: { rules: { rule: oneWayImports } } }, rules: { "w/rule": 2 } };
  const lint = (file: string, code: string) =>
    new Linter()
      .verify(code, config as never, join(projectRoot, file))
      .map(({ message }) => message);

  it.each([
    ["harness/judge/x.js", 'import "../gateway/session.ts";', "may not import harness/gateway"],
    ["harness/probe/x.js", 'import("../../cli/main.ts");', "may not import cli"],
    ["harness/site/x.js", 'export * from "../../src/data/site.ts";', "may not import src"],
    ["harness/judge/x.js", 'import "../wire/chat/index.ts";', "through wire/formats.ts"],
    ["harness/novel/x.js", 'import "../base/json.ts";', "is not a layer"],
  ])("refuses in %s: %s", (file, code, message) => {
    expect(lint(file, code)).toEqual([expect.stringContaining(message)]);
  });

  it("allows a lower layer", () => {
    expect(lint("harness/judge/x.js", 'import "../wire/formats.ts";')).toEqual([]);
  });
});

it("fingerprints every library that can change a trace or a verdict", () => {
  const imported = [...TRACE_LAYERS, "judge"]
    .flatMap((layer) =>
      readdirSync(join(harnessRoot, layer), { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".ts"))
        .map((file) => readFileSync(join(harnessRoot, layer, file), "utf8")),
    )
    .flatMap((source) => [...source.matchAll(/from "(?!node:)([\w-]+)/g)].map(([, name]) => name));
  // These choose a folder, a turn, a runtime or a route, and write nothing into a trace.
  const harmless = ["env-paths", "p-limit", "p-queue", "proper-lockfile", "semver", "undici"];
  expect(imported.filter((name) => ![...TRACE_LIBRARIES, ...harmless].includes(name!))).toEqual([]);
});

it("publishes a protocol schema that every built-in job fits", () => {
  const schema = JSON.parse(
    readFileSync(join(projectRoot, "schemas", "protocol.schema.json"), "utf8"),
  );
  const fits = new Ajv2020({ strict: false }).compile(schema);
  const scenarios = loadArenas().flatMap((arena) => arena.scenarios);
  const place = { url: "http://127.0.0.1:1/t/a", stateDir: "state", resuming: false };
  const messages = planTrials(loadAdapters().slice(0, 1), scenarios).map((planned) => {
    return { type: "run", id: 1, job: jobFor(planned, place) };
  });
  expect(messages.filter((message) => !fits(message))).toEqual([]);
  expect(fits({ type: "result", id: 1, turns: [{ status: "returned", output: "Hi" }] })).toBe(true);
  expect(fits({ type: "result", id: 1, turns: [{ status: "fine" }] })).toBe(false);
});

it("spreads the adapters of one framework over a run, and starts them early", () => {
  const adapters = ["a", "b", "c", "d", "slow", "slow-code"].map((id) => ({ id }));
  expect(inLoadOrder(adapters).map(({ id }) => id)).toEqual("a slow b c slow-code d".split(" "));
});

it.each([{}, { killAtPause: true }, { followUp: { newProcess: true } }])(
  "starts a default ahead of its hardened trial, in a scenario with %j",
  (fields) => {
    const scenario = { slow: false, ...fields };
    const plan = ["hardened", "default"].map((profile) => ({ scenario, key: { profile } }));
    expect(inRunOrder(plan).map(({ key }) => key.profile)).toEqual(["default", "hardened"]);
  },
);

describe("the time left", () => {
  it.each([
    [{ elapsedMs: 30_000, ended: 300, waiting: 2398, deadlinesMs: [1, 1] }, "about 4 min left"],
    [
      { elapsedMs: 30_000, ended: 300, waiting: 0, deadlinesMs: [4000, 41_000] },
      "at most 45 s left",
    ],
    [{ elapsedMs: 3000, ended: 9, waiting: 50, deadlinesMs: [] }, undefined],
    [{ elapsedMs: 60_000, ended: 3, waiting: 27_000, deadlinesMs: [] }, undefined],
  ])("is estimated from the pace, or else the deadlines", (standing, expected) => {
    expect(timeLeft(standing)).toBe(expected);
  });
});
