import { describe, expect, test } from "vitest";
import { callStyleOf } from "../../harness/schema/mode.ts";
import type { Results, Trial } from "../../harness/schema/results.ts";
import { casesOf } from "../../src/data/cases.ts";
import { Dataset } from "../../src/data/dataset.ts";
import { standingIn, type Setup } from "../../src/data/setup.ts";

const EVERYONE = ["openai", "compatible", "anthropic", "gemini"];
const MODES = ["stream", "responses", "responses-stream", "anthropic", "anthropic-stream"];

/** Verdicts by mode. "fail>pass" is a default trial and its hardened one. */
type Row = { verdicts: Record<string, string>; standsFor?: string[]; needs?: string[] };

/** How a finding on all the rows stands for a setup. */
function standing(rows: Row[], setup: Setup, defaultApi = "chat") {
  const adapter = {
    ...{ id: "a", name: "A", options: [], defaultApi, hardened: [{ name: "fix" }] },
    capabilities: {
      ...Object.fromEntries([...MODES, "approval"].map((mode) => [mode, { via: "It" }])),
      gemini: { unsupported: "No class." },
    },
  };
  const scenarios = rows.map(({ verdicts, standsFor = EVERYONE, needs = [] }, at) => ({
    ...{ arena: "x", id: `s${at}`, options: {}, standsFor, needs },
    ...{ modes: Object.keys(verdicts), profiles: ["default", "hardened"] },
  }));
  const trials = rows.flatMap(({ verdicts }, at) =>
    Object.entries(verdicts).flatMap(([mode, pair]) =>
      pair.split(">").map((verdict, hardened) => ({
        ...{ adapter: "a", arena: "x", scenario: `s${at}`, mode, ...callStyleOf(mode), verdict },
        ...{ profile: hardened ? "hardened" : "default", harm: "stuck", trace: "t" },
      })),
    ),
  ) as Trial[];
  const others = { arena: "x", id: "all", standsFor: EVERYONE, modes: MODES };
  const catalog = { adapters: [adapter], arenas: [], scenarios: [...scenarios, others] };
  const data = new Dataset({ catalog, adapters: [], trials, errors: [] } as unknown as Results);
  const defaults = trials.filter(({ profile }) => profile === "default");
  return standingIn(casesOf(data, data.adapters[0]!, defaults), setup);
}

describe("a finding applies to a setup", () => {
  test("only if its scenario stands for that provider", () => {
    const rows = [{ verdicts: { plain: "fail" }, standsFor: ["compatible"] }];
    expect(standing(rows, { provider: "compatible" })?.verdict).toBe("fail");
    expect(standing(rows, { provider: "openai" })).toBeUndefined();
  });

  test("on the API that the framework uses for that provider", () => {
    const rows = [{ verdicts: { plain: "fail", responses: "pass" } }];
    expect(standing(rows, { provider: "openai" }, "responses")).toBeUndefined();
    expect(standing(rows, { provider: "compatible" }, "responses")).toBeDefined();
    expect(standing(rows, { provider: "openai" }, "chat")).toBeDefined();
  });

  test("with a stream only if the reader streams", () => {
    const rows = [{ verdicts: { stream: "fail" } }];
    expect(standing(rows, { provider: "openai", stream: true })).toBeDefined();
    expect(standing(rows, { provider: "openai", stream: false })).toBeUndefined();
    const unstreamed = [{ verdicts: { plain: "fail", stream: "pass" } }];
    expect(standing(unstreamed, { provider: "openai", stream: true })).toBeUndefined();
  });

  test("through another API where its own was not measured, and says so", () => {
    const rows = [{ verdicts: { plain: "fail" } }];
    expect(standing(rows, { provider: "anthropic" })?.standIn).toBe("Chat Completions");
    expect(standing(rows, { provider: "openai" })?.standIn).toBeUndefined();
  });

  test("never through another API once it was looked for on its own and not found", () => {
    const rows = [
      { verdicts: { plain: "fail" } },
      { verdicts: { plain: "fail", anthropic: "pass" } },
    ];
    expect(standing(rows, { provider: "anthropic" })).toBeUndefined();
  });

  test("never on a provider that the framework cannot call", () => {
    const rows = [{ verdicts: { plain: "fail" } }, { verdicts: { gemini: "info" } }];
    expect(standing(rows, { provider: "gemini", stream: false })).toBeUndefined();
  });

  test("with a feature only if the reader needs it", () => {
    const rows = [{ verdicts: { plain: "fail" }, needs: ["approval"] }];
    expect(standing(rows, { features: [] })).toBeUndefined();
    expect(standing(rows, { features: ["approval"] })).toBeDefined();
  });
});

test.each([
  [["fail>pass", "fail>pass"], "fixed", false],
  [["fail>pass", "fail>warn"], "eased", false],
  [["fail>pass", "fail>fail"], "partly", true],
  [["fail>fail"], "left", true],
  [["fail>pass", "fail"], "unmeasured", true],
  [["fail>pass", "warn>warn"], "fixed", false],
])("after hardening, %j is %s", (pairs, fix, afterHardening) => {
  const rows = pairs.map((plain) => ({ verdicts: { plain } }));
  expect(standing(rows, { provider: "openai" })).toMatchObject({ fix, afterHardening });
});
