import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import type { Results } from "../../harness/schema/results.ts";
import { checkContent } from "../../src/claims/check-content.ts";
import { folder, results } from "./fixture.ts";

function check(adapter: string, mdx: string, measured: Results = loadResults(results)) {
  const content = mkdtempSync(join(folder, "content-"));
  mkdirSync(join(content, "adapters"));
  writeFileSync(join(content, "adapters", `${adapter}.mdx`), `---\nlead: A lead.\n---\n\n${mdx}`);
  return checkContent(measured, { content, adapters: [adapter] });
}

const finding = (scenario: string, holds: string, more = "") =>
  `<Finding id="${scenario.replace(/\W/g, "-")}" title="It is so" scenarios={["${scenario}"]} holds={(t) => ${holds}} ${more}>Words.</Finding>\n\n`;

describe("claims", () => {
  test("a true one holds", async () => {
    const report = await check("echo", finding("transport/429-once", "t.attempts === 1"));
    expect(report).toMatchObject({ problems: [], held: 1, unmeasured: 0 });
  });

  test("every false one is listed, with its page, line and trial", async () => {
    const mdx =
      finding("transport/429-once", "t.attempts === 2") + finding("tool_use/use-01", "false");
    expect((await check("echo", mdx)).problems).toEqual([
      expect.stringMatching(
        /^content\/adapters\/echo\.mdx:5: Finding "It is so"[^]*transport\/429-once/,
      ),
      expect.stringMatching(/^content\/adapters\/echo\.mdx:7: [^]*tool_use\/use-01/),
    ]);
  });

  test.each([
    ["missing", "echo", "transport/hang"],
    ["partly missing", "echo", "transport/429-*"],
    ["unavailable", "absent", "tool_use/use-01"],
    ["a harness error", "liar", "tool_use/use-01"],
  ])("one whose data is %s is not measured", async (_case, adapter, scenario) => {
    const report = await check(adapter, finding(scenario, "false"));
    expect(report).toMatchObject({ problems: [], held: 0, unmeasured: 1 });
  });

  test("one whose data is stale is not measured", async () => {
    const measured = loadResults(results);
    for (const trial of measured.trials) trial.stale = true;
    const report = await check("echo", finding("transport/429-once", "false"), measured);
    expect(report).toMatchObject({ problems: [], unmeasured: 1 });
  });

  test.each([
    [finding("transport/no-such-*", "true"), "matches no scenario"],
    [finding("context/growth-30", "true", 'mode="stream"'), "does not run in stream mode"],
    [finding("transport/429-once", "true", 'mood="stream"'), "mood"],
    [finding("transport/429-once", "t.no.such"), "threw TypeError"],
    ['<Figure scenario="transport/429-once" of={(t) => t.facts.stateBytes} />', "is undefined"],
    ['<Claim scenarios={["transport/429-once"]}>Words.</Claim>', "Give it a predicate"],
    ["<Finding title=", "cannot be read"],
  ])("malformed claim %# is an error", async (mdx, message) => {
    expect((await check("echo", mdx)).problems).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    [finding("transport/429-once", "true", 'symptoms={["sad"]}'), 'no symptom "sad"'],
    [finding("transport/429-once", "true", 'sharedCause="gone"'), "content/causes/gone.mdx"],
    [finding("transport/429-once", "true", 'formerly={["transport-429-once"]}'), "used twice"],
  ])("finding %# names what it must not", async (mdx, message) => {
    expect((await check("echo", mdx)).problems).toContainEqual(expect.stringContaining(message));
  });

  test("a harmful finding needs a symptom and a cause, and advice unless it has a fix", async () => {
    const lacks = async (scenario: string) =>
      (await check("echo", finding(scenario, "true"))).incomplete.join("\n");
    expect(await lacks("resilience/res-02")).toMatch(/symptoms[^]*<Cause>[^]*<Advice>/);
    expect(await lacks("resilience/res-03")).not.toContain("<Advice>");
  });

  test("a default failure is unexplained until a Finding covers it", async () => {
    const names = async (mdx: string) => (await check("echo", mdx)).unexplained.join("\n");
    expect(await names("")).toMatch(/resilience\/res-02[^]*resilience\/res-03/);
    const partly = await names(finding("resilience/res-02", 't.verdict === "fail"'));
    expect(partly).not.toContain("res-02");
    expect(partly).toContain("res-03");
  });
});
