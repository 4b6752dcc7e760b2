// What a user made with the first release must keep working. Only the command line is used here.
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { PLAIN, wirebench, type Running } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

type Row = Record<string, unknown> & { adapter: string; scenario: string; trace: string };

const fixture = (...path: string[]) =>
  join(import.meta.dirname, "..", "fixtures", "release-1", ...path);

function copyOfResults(): string {
  const folder = folderWith();
  cpSync(fixture("results"), folder, { recursive: true });
  const file = join(folder, "results.json");
  renameSync(`${file}.gz`, file);
  writeFileSync(file, gunzipSync(readFileSync(file)));
  return folder;
}

const rowsIn = (folder: string): Row[] =>
  JSON.parse(readFileSync(join(folder, "results.json"), "utf8")).trials;
const idOf = ({ adapter, scenario, mode }: Row) => `${adapter} ${scenario} ${mode}`;
const byId = (rows: Row[], pick = (row: Row): unknown => row) =>
  Object.fromEntries(rows.map((row) => [idOf(row), pick(row)]));

async function output(
  args: string[],
  status = 0,
  via: Running["via"] = inProcess,
): Promise<string> {
  const { exitCode, stdout, stderr } = await via(args);
  expect(exitCode, `${stdout}\n${stderr}`).toBe(status);
  return String(stdout);
}

const stored = copyOfResults();

describe.concurrent("stored results", () => {
  test.each([
    ["vanilla", "use-01", "plain", /pass, answered[^]*search[^]*47 metres/],
    ["vanilla", "missing-call-id-b", "stream", /fail, raised[^]*400/],
    ["vercel-ai", "500-once", "responses", /pass, answered[^]*500[^]*I am ready/],
    ["outside-ts", "checkout-broken", "stream", /fail, silent[^]*Overloaded/],
    ["outside-py", "checkout-overloaded", "plain", /warn, raised[^]*Come back later/],
  ])("show prints %s on %s, %s", async (adapter, scenario, mode, expected) => {
    const args = ["show", adapter, scenario, "--mode", mode, "--full", "--results", stored];
    expect(await output(args)).toMatch(expected);
  });

  test("show prints a live trial", async () => {
    const args = ["show", "vanilla", "use-01", "--results", fixture("live-results")];
    expect(await output(args)).toContain("The answer does not state 47.");
  });

  test("match the stored baseline", async () => {
    await output(["baseline", "check", "--results", stored, "--baseline", fixture("baseline")]);
  });

  test("diff finds a changed verdict, and nothing else", async () => {
    const changed = copyOfResults();
    const file = join(changed, "results.json");
    const results = JSON.parse(readFileSync(file, "utf8"));
    results.trials.find((row: Row) => idOf(row) === "vanilla use-01 plain").verdict = "warn";
    writeFileSync(file, JSON.stringify(results));
    const report = await output(["diff", stored, changed], 1);
    expect(report).toMatch(/use-01[^]*pass → warn/);
    expect(report).not.toMatch(/checkout|500-once/);
  });

  test("build --check accepts them", async () => {
    await output(["build", "--check", "--results", stored]);
  });

  test("build makes a site of them, though its prose names later scenarios", async () => {
    const out = folderWith();
    await output(["build", "--results", stored, "--out", out], 0, wirebench);
    expect(readFileSync(join(out, "providers", "index.html"), "utf8")).toMatch(/not measured/i);
  });

  test("a filtered measure keeps the other trials and their traces", async () => {
    const out = copyOfResults();
    const filter = ["--adapter", "vanilla", "--scenario", "transport/healthy", ...PLAIN];
    await output(["measure", ...filter, "--out", out]);
    const [before, after] = [rowsIn(stored), rowsIn(out)];
    expect(after).toHaveLength(before.length + 1);
    expect(byId(after)).toMatchObject(byId(before));
    for (const { trace } of before) {
      expect(readFileSync(join(out, trace), "utf8")).toBe(
        readFileSync(join(stored, trace), "utf8"),
      );
    }
    await output(["show", "outside-ts", "checkout", "--results", out]);
  });
});

test("the scenario file and the outside adapters give the stored outcomes and counts", async () => {
  const out = folderWith();
  const own = ["--scenarios", fixture("scenarios"), "--adapters", fixture("adapters")];
  await output(["measure", ...own, "--adapter", "outside-ts,outside-py", "--strict", "--out", out]);

  const counts = ({ outcome, attempts, modelCalls, toolRuns, promptTokens }: Row) => ({
    ...{ outcome, attempts, modelCalls, toolRuns, promptTokens },
  });
  const before = rowsIn(stored).filter(({ adapter }) => adapter.startsWith("outside-"));
  expect(byId(rowsIn(out), counts)).toEqual(byId(before, counts));

  // A hint changes no outcome, so it is looked for in the trace.
  for (const adapter of ["outside-ts", "outside-py"]) {
    const shown = await output(["show", adapter, "checkout-cut", "--json", "--results", out]);
    expect(JSON.stringify(JSON.parse(shown).trace)).toContain("finish_reason: length");
  }
});
