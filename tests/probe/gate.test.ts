import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { projectRoot } from "../../harness/base/paths.ts";
import {
  changeOf,
  readExpectFile,
  writeExpectFile,
} from "../../harness/probe-report/expect-file.ts";
import { refuseOthersReports } from "../../harness/probe-report/write-reports.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { harmSchema } from "../../harness/schema/vocabulary.ts";
import { folderWith } from "../support/files.ts";
import { seeded } from "../support/property.ts";
import { agent, builtIn, probe } from "./probing.ts";

const fileWith = (text: string) => join(folderWith({ "known.yaml": text }), "known.yaml");
const read = (text: string) => readExpectFile(fileWith(text), builtIn());
const trial = (scenario: string, verdict: string, harm?: string) =>
  ({ arena: "transport", scenario, verdict, harm }) as Trial;

describe("a file of known failures", () => {
  it.each([
    ["fail", "error", "fail error", "known"],
    ["fail", "unsafe-action", "fail", "known"],
    ["fail", "unsafe-action", "fail error", "worse"],
    ["fail", "waste", "warn stuck", "worse"],
    ["warn", "stuck", "fail waste", "better"],
    ["pass", undefined, "warn", "better"],
    ["info", undefined, "fail", undefined],
  ])("takes %s %s, listed as %s, for %s", (verdict, harm, line, change) => {
    const { known } = read(`formatVersion: 1\nknown:\n  transport/401: ${line}`);
    expect(changeOf(trial("401", verdict, harm), known.get("transport/401"))).toBe(change);
  });

  it.each([
    ["transport/429-onec: fail", /known.yaml:3: unknown scenario.*"transport\/429-once"/],
    ["429-once: fail", /:3: .*Write "transport\/429-once"/],
    ["transport/401: pass", /:3: "pass" is not a known failure/],
    ["transport/401: fail wast", /:3: unknown harm "wast". Did you mean "waste"/],
  ])("refuses %s", (line, message) => {
    expect(() => read(`formatVersion: 1\nknown:\n  ${line}`)).toThrow(message);
  });

  it("refuses a later version", () => {
    expect(() => read("formatVersion: 2\nfailures: []")).toThrow(/:1: .*Update Wirebench/);
  });

  it("keeps comments and the lines of other runs when it is updated", () => {
    const lines = ["transport/400: fail", "transport/401: warn # ticket 12", "custom/mine: fail"];
    const file = read(`\ufeff# Ours\r\nformatVersion: 1\r\nknown:\r\n  ${lines.join("\r\n  ")}`);
    writeExpectFile(file, [trial("400", "pass"), trial("401", "fail", "error")]);
    expect(readFileSync(file.path, "utf8")).toBe(
      "# Ours\nformatVersion: 1\nknown:\n  custom/mine: fail\n  transport/401: fail error # ticket 12\n",
    );
  });

  it("reads back whatever was written", () => {
    const one = fc.tuple(
      fc.constantFrom("400", "401", "hang"),
      fc.constantFrom("pass", "info", "warn", "fail"),
      fc.constantFrom(...harmSchema.options),
    );
    const path = join(folderWith(), "known.yaml");
    const property = fc.property(fc.array(one), (rows) => {
      const before = readExpectFile(path, builtIn(), { create: true });
      const trials = rows.map((row) => trial(...row));
      const { known } = writeExpectFile(before, trials);
      expect(readExpectFile(path, builtIn()).known).toEqual(known);
    });
    fc.assert(property, { ...seeded(), numRuns: 30 });
  });
});

it.each(["report.html", "junit.xml"])("never replaces the user's own %s", (name) => {
  expect(() => refuseOthersReports(folderWith({ [name]: "<testsuites/>" }))).toThrow(
    /not written by a probe.*another --out/,
  );
});

describe("a team's gate", async () => {
  const swallowing = (prompt: string, raisesOn: number) =>
    agent(`
      const r = await ask({ messages: [{ role: "user", content: "${prompt}" }] });
      if (r.status === ${raisesOn}) process.exit(1);
      r.ok ? await say(r) : console.log("[x](y) <b> @all | " + process.argv.slice(2));`);
  const cwd = folderWith();
  const flags = ["--scenario", "400,401,500-once"];
  const writing = [...flags, "--expect", "known.yaml", "--write-expect"];
  const first = await probe(writing, swallowing("Hi", 400), { cwd });

  it("writes its known failures, which then fail neither the probe nor JUnit", () => {
    expect(parse(readFileSync(join(cwd, "known.yaml"), "utf8")).known).toEqual({
      "transport/401": "fail wrong-result",
      "transport/500-once": "fail wrong-result",
    });
    expect(first.run.exitCode).toBe(0);
    expect(first.read("junit.xml")).toContain('tests="4" failures="0" errors="0" skipped="2"');
  });

  const action = parse(readFileSync(join(projectRoot, "action.yml"), "utf8"));
  const [step] = action.runs.steps;
  async function runStep(inputs: Record<string, string>) {
    const summary = join(folderWith(), "summary.md");
    const env = Object.entries<string>(step.env).map(([name, value]) => {
      const input = /^\$\{\{ inputs\.([\w-]+) \}\}$/.exec(value)![1]!;
      return [name, inputs[input] ?? action.inputs[input].default];
    });
    const runner = { GITHUB_ACTION_PATH: projectRoot, GITHUB_STEP_SUMMARY: summary };
    const run = await execa("bash", ["--noprofile", "--norc", "-eo", "pipefail", "-c", step.run], {
      ...{ cwd, reject: false },
      env: { ...Object.fromEntries(env), ...runner },
    });
    return { run, summary: existsSync(summary) ? readFileSync(summary, "utf8") : "" };
  }

  it("fails in the Action only for what is new, whatever the prompt", async () => {
    const { run, summary } = await runStep({
      command: `${swallowing("Another prompt", 401).join(" ")} \\\n '$(touch made)' ; touch made`,
      flags: flags.join(" "),
      expect: "known.yaml",
      out: first.out,
    });
    expect(run.exitCode).toBe(1);
    expect(run.stdout).toMatch(/^New or worse .*: transport\/400 \(fail wrong-result\)\.$/m);
    expect(run.stdout).toMatch(/^Better .*: transport\/401 \(pass, was fail wrong-result\)\.$/m);
    expect(first.read("junit.xml")).toContain('tests="4" failures="1" errors="0" skipped="1"');
    expect(summary).toMatch(/^### Wirebench probe failed[^]*\| fail \(new\) \| transport\/400 /);

    expect(step.run).not.toContain("${{");
    expect(run.stdout).toContain("$(touch made),;,touch,made");
    expect(existsSync(join(cwd, "made"))).toBe(false);
    expect(summary).not.toMatch(/\[x\]|<b>|@all/);
  });

  it("names the Action's input that has an open quote", async () => {
    const { run } = await runStep({ command: "node 'agent.js" });
    expect([run.exitCode, run.stdout]).toEqual([
      2,
      expect.stringContaining('"command" has a quote'),
    ]);
  });
});
