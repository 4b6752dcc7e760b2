import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { checkBaseline, updatedBaseline } from "../../harness/compare/baseline-gate.ts";
import { readLine, writeLines } from "../../harness/compare/baseline-line.ts";
import { loadBaseline } from "../../harness/compare/baseline.ts";
import { diffResults } from "../../harness/compare/diff.ts";
import { steadyPart } from "../../harness/compare/steady.ts";
import { updateResults } from "../../harness/results/update.ts";
import * as words from "../../harness/schema/vocabulary.ts";
import { miniatures } from "../support/adapters.ts";
import { measure, PLAIN, type Measured } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";
import { anyText, seeded } from "../support/property.ts";

const HEAD = "formatVersion: 1\nname: One\npackages: { one: 1.0.0 }\ntrials:\n";
const LINE = "  a/b plain,stream default: pass answered 2 2 1 900\n";
const load = (text: string | Buffer) => loadBaseline(folderWith({ "one.yaml": text }));

describe("a baseline's lines", () => {
  const count = fc.constantFrom(null, 0, 1900);
  const trial = fc.record({
    adapter: fc.constant("one"),
    arena: fc.constantFrom("a", "b"),
    scenario: fc.constantFrom("400", "x-1"),
    mode: fc.constantFrom("plain", "stream", "responses"),
    profile: fc.constantFrom(...words.profileSchema.options),
    verdict: fc.constantFrom("pass", "fail"),
    outcome: fc.constant("answered"),
    ...{ attempts: count, modelCalls: fc.constant(1), toolRuns: fc.constant(0) },
    promptTokens: fc.constant(7),
  });

  it("give back the trials that were written, in whatever order those came", () => {
    const byId = (trials) => Object.fromEntries(trials.map((t) => [words.trialId(t), { ...t }]));
    const property = fc.property(fc.uniqueArray(trial, { selector: words.trialId }), (trials) => {
      const lines = Object.entries(writeLines(trials));
      expect(Object.entries(writeLines(trials.toReversed()))).toEqual(lines);
      const read = lines.flatMap(([key, value]) => readLine("one", key, value));
      expect([read.length, byId(read)]).toEqual([trials.length, byId(trials)]);
    });
    fc.assert(property, seeded());
  });

  it("are read or refused with the file and line, whatever they hold", () => {
    const property = fc.property(anyText, anyText, (key, value) => {
      const line = `  ${JSON.stringify(`a/b ${key}`)}: ${JSON.stringify(value)}\n`;
      expect(() => load(HEAD + line)).toThrow(/one\.yaml:5: /);
    });
    fc.assert(property, seeded(40));
  });

  it.each([
    [LINE.replace("pass", "pas"), 'one.yaml:5: unknown verdict "pas". Did you mean "pass"?'],
    [LINE.replace("900", "9e2"), 'one.yaml:5: "9e2" is not a count.'],
    [LINE + LINE.replace("plain,", ""), "one.yaml:6: one/a/b/stream/default is there twice."],
  ])("name what is wrong in %j", (lines, message) => {
    expect(() => load(HEAD + lines)).toThrow(message);
  });

  it("read alike as Windows saves them, and refuse a later format", () => {
    const saved = Buffer.from(`\ufeff${HEAD}${LINE}`.replaceAll("\n", "\r\n"), "utf16le");
    expect(load(saved)).toEqual(load(HEAD + LINE));
    expect(() => load(HEAD.replace("1", "2") + LINE)).toThrow("Update Wirebench.");
  });
});

describe("the gate", () => {
  let run: Measured;
  beforeAll(async () => {
    run = await measure([
      ...["--adapter", "vanilla", "--api", "chat"],
      ...["--scenario", "res-01,res-02,transport/400"],
    ]);
  });
  const gate = (verb: string, folder: string, ...more: string[]) =>
    inProcess(["baseline", verb, "--results", run.out, "--baseline", folder, ...more]);

  it("passes on what it wrote, and fails with a regression and its evidence on anything else", async () => {
    const folder = join(folderWith(), "new");
    expect(await gate("check", folder)).toMatchObject({ exitCode: 2 });
    expect(await gate("update", folder)).toMatchObject({ exitCode: 0 });
    expect(await gate("check", folder)).toMatchObject({ exitCode: 0 });
    expect(await inProcess(["diff", folder, run.out])).toMatchObject({ exitCode: 0 });

    const file = join(folder, "vanilla.yaml");
    const written = readFileSync(file, "utf8");
    expect(written).toContain("transport/400 plain,stream default: pass raised 1 0 0 0\n");
    writeFileSync(file, written.replace("pass raised 1", "fail raised 3"));
    const failed = await gate("check", folder, "--site", "https://example.org/pr/7");
    expect([failed.exitCode, failed.stdout.split("\n")]).toEqual([
      1,
      [
        "Fixes (2)",
        "- vanilla, with no change of version",
        "  - transport/400 (default: plain, stream): verdict fail → pass, attempts 3 → 1",
        expect.stringContaining("    - Now: "),
        "    - https://example.org/pr/7/evidence/vanilla/transport/400.html#plain-default",
      ],
    ]);
    await gate("update", folder);
    expect(readFileSync(file, "utf8")).toBe(written);
  });

  it("keeps what a partial run left out, and drops it after a full one", async () => {
    const folder = folderWith({ "one.yaml": HEAD + LINE });
    await gate("update", folder);
    expect(readdirSync(folder)).toEqual(["one.yaml", "vanilla.yaml"]);
    const checked = await gate("check", folder);
    expect([checked.exitCode, checked.stderr]).toEqual([0, expect.stringContaining("2 more")]);

    const { catalog, trials } = run.results;
    const full = { ...run.results, catalog: { ...catalog, trials: trials.length } };
    expect(updatedBaseline(loadBaseline(folder), full).trials).toHaveLength(trials.length);
  });

  it("drops a hardened trial once its default trial is unsupported, as the results do", () => {
    const defaults = run.results.trials.filter(({ profile }) => profile === "default");
    const hardened = defaults.map((trial) => ({ ...trial, profile: "hardened" as const }));
    const earlier = { ...run.results, trials: [...defaults, ...hardened] };
    const partial = {
      ...run.results,
      trials: [{ ...defaults[0]!, outcome: "unsupported" as const }, defaults[1]!],
    };
    const ids = (trials: words.TrialKey[]) => trials.map(words.trialId).sort();
    const left = ids([...defaults, ...hardened.slice(1)]);

    expect(ids(updatedBaseline(steadyPart(earlier), partial).trials)).toEqual(left);
    expect(ids(updateResults(earlier, partial, false).trials)).toEqual(left);
    expect(checkBaseline(steadyPart(earlier), partial).leftOut).toBe(left.length - 2);
  });

  it("takes in no harness error, unavailable adapter or mix of versions", () => {
    const { results } = run;
    const [first] = results.trials;
    const earlier = steadyPart(results);
    const moved = results.adapters.map((adapter) => ({ ...adapter, packages: { x: "2" } }));
    for (const [change, message] of [
      [{ errors: [{ ...first, message: "Broken." }] }, "vanilla has harness errors"],
      [{ trials: [{ ...first, outcome: "unavailable" }] }, "vanilla was unavailable"],
      [{ trials: [first], adapters: moved }, "only some of its trials were measured"],
    ]) {
      expect(() => updatedBaseline(earlier, { ...results, ...change })).toThrow(message);
    }
  });

  it("does not hold a run to its tool runs if it raised during a batch", () => {
    const ran = (toolRuns: number, facts: object) =>
      steadyPart({ ...run.results, trials: [{ ...run.results.trials[0], toolRuns, facts }] });
    const racing = { raisedDuringBatch: true };
    expect(diffResults(ran(1, racing), ran(2, racing)).trials).toEqual([]);
    expect(diffResults(ran(1, {}), ran(2, {})).trials).toHaveLength(1);
  });

  it("does not hold a run to its attempts if it tried again during a timed fault", () => {
    const tried = (attempts: number, facts: object) =>
      steadyPart({ ...run.results, trials: [{ ...run.results.trials[0], attempts, facts }] });
    const early = { retriedDuringFault: true };
    expect(diffResults(tried(3, early), tried(4, early)).trials).toEqual([]);
    expect(diffResults(tried(3, {}), tried(4, {})).trials).toHaveLength(1);
  });

  it("does not hold a run to the depth at which its stack overflowed", () => {
    const ended = (attempts: number, error: string) =>
      steadyPart({
        ...run.results,
        trials: [{ ...run.results.trials[0], attempts, facts: { error } }],
      });
    const overflow = "RecursionError: maximum recursion depth exceeded";
    expect(diffResults(ended(311, overflow), ended(312, overflow)).trials).toEqual([]);
    expect(diffResults(ended(311, "Other"), ended(312, "Other")).trials).toHaveLength(1);
  });

  it("does not hold a hung run to its counts, or a stack trace to its length", () => {
    const [first, second] = run.results.trials;
    const withCounts = (n: number) =>
      steadyPart({
        ...run.results,
        trials: [
          { ...first, outcome: "hung", attempts: n },
          { ...second, facts: { feedbackLeaksStack: true }, promptTokens: n },
        ],
      });
    expect(diffResults(withCounts(3), withCounts(4)).trials).toEqual([]);
  });
});

it("leaves out the tokens of scenarios in which an adapter sends random text", async () => {
  const adapters = miniatures({
    dicey: { source: "export const run = honest;", manifest: { randomTextIn: ["tool_use/*-01"] } },
  });
  const { results } = await measure([...adapters, "--scenario", "use-01,use-02", ...PLAIN]);
  const tokens = steadyPart(results).trials.map(({ promptTokens }) => promptTokens);
  expect(tokens).toEqual([null, results.trials[1]!.promptTokens]);
});

it("leaves out the trials that a race in the framework decides", async () => {
  const adapters = miniatures({
    racy: { source: "export const run = honest;", manifest: { racesIn: ["tool_use/use-01"] } },
  });
  const { results } = await measure([...adapters, "--scenario", "use-01,use-02", ...PLAIN]);
  expect(new Set(steadyPart(results).trials.map(({ scenario }) => scenario))).toEqual(
    new Set(["use-02"]),
  );
});

it("leaves out the tokens of a trial that quotes Node's JSON error, which its releases word differently", async () => {
  const { results } = await measure([
    "--adapter",
    "vanilla",
    "--scenario",
    "res-01,res-02",
    ...PLAIN,
  ]);
  const tokens = steadyPart(results).trials.map(({ promptTokens }) => promptTokens);
  expect(tokens).toEqual([null, results.trials[1]!.promptTokens]);
});
