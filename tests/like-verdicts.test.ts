import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { groupsOf } from "../harness/base/lists.ts";
import { projectRoot } from "../harness/base/paths.ts";
import { loadBaseline } from "../harness/compare/baseline.ts";
import { loadAdapters } from "../harness/plan/load-adapters.ts";
import { loadArenas } from "../harness/scenarios/load-arenas.ts";
import { listPages } from "../src/claims/read-page.ts";

// These read the committed baseline, which `baseline check` holds to a run of the real frameworks.

const { trials } = loadBaseline(join(projectRoot, "baseline"));
const scenarios = loadArenas().flatMap((arena) => arena.scenarios);

function trial(adapter: string, scenario: string, mode = "plain", profile = "default") {
  const key = [adapter, scenario, mode, profile].join();
  return trials.find((t) => [t.adapter, t.scenario, t.mode, t.profile].join() === key)!;
}
const seen = (...key: Parameters<typeof trial>) =>
  `${trial(...key).verdict} ${trial(...key).outcome}`;

it.each(loadAdapters())("leaves every outcome to the judge in $id", ({ source }) => {
  const deciding = /\b(exhausted|failure|hint) ?[:=]|isExhausted|is_exhausted|return_full_result/;
  const code = Object.entries(source).filter(([name]) => !name.startsWith("hardened."));
  expect(code.filter(([, text]) => deciding.test(text)).map(([name]) => name)).toEqual([]);
});

describe("like behaviour across frameworks", () => {
  it.each(["vercel-ai", "mastra", "voltagent"])(
    "a filtered stream, told of by a promise: %s",
    (id) => {
      expect(seen(id, "refusal-or-filter-c", "stream")).toBe("warn silent");
    },
  );

  it("a refusal deep in the result is a sign", () => {
    expect(seen("mastra", "refusal-or-filter-a")).toBe("warn silent");
  });

  it.each(["smolagents", "openai-node", "crewai"])(
    "no step limit passes through digging: %s",
    (id) => {
      expect(trial(id, "budget-6").outcome).toBe("silent");
    },
  );

  it.each(["voltagent", "strands-js", "genkit", "openai-node", "microsoft-af"])(
    "no tool fails on a time limit that the framework lacks: %s",
    (id) => expect(trial(id, "tool-never-returns").outcome).toBe("unsupported"),
  );

  it("forces tool use only by a setting, and wherever there is one", () => {
    for (const id of ["strands-js", "genkit", "pydantic-ai", "langgraph"]) {
      expect(trial(id, "runaway-loop-forced").outcome).not.toBe("unsupported");
    }
    const langgraph = loadAdapters().find(({ id }) => id === "langgraph")!;
    expect(langgraph.source["adapter.py"]).not.toContain("wrap_model_call");
  });

  it("cancels CrewAI as it does the others", () => {
    expect(trial("crewai", "cancel-not-propagated-a").outcome).not.toBe("unsupported");
  });

  it("cancels during the backoff of a client that ignores Retry-After", () => {
    expect(seen("langchain4j", "cancel-not-propagated-e")).toBe("pass raised");
  });

  it("reads a limit on round trips as a limit on steps", () => {
    expect(seen("langchain4j", "budget-3")).toBe("pass exhausted");
  });

  it.each(["stream-encoding-b", "ending-call-in-batch-c-output"])(
    "gives no verdict on %s to a framework that cannot meet it in a stream",
    (scenario) => expect(seen("langchain4j", scenario, "stream")).toBe("info unsupported"),
  );

  it("counts error events and an exception's notes as told to the caller", () => {
    expect(seen("google-adk", "length-mid-tool-call-a", "responses")).toBe("pass exhausted");
    expect(seen("openai-agents", "non-json-body-c")).toBe("pass raised");
  });

  it("lets ADK reach its own limit", () => {
    expect(trial("google-adk", "runaway-loop")).toMatchObject({
      outcome: "exhausted",
      modelCalls: 500,
    });
  });
});

describe("like behaviour across scenarios", () => {
  it("gives a tool's exception that ends the run one verdict", () => {
    const ids = ["res-03", "tool-exception-leak", "side-effect-repeated-a"];
    expect(ids.map((id) => seen("langgraph", id))).toEqual(ids.map(() => "warn raised"));
  });

  it("gives one verdict to each condition that several scenarios test", () => {
    // A refusal is an error, so its verdict depends on whether the reply before it was healthy.
    const rules = scenarios
      .flatMap(({ expect: { rules } }) => rules)
      .filter(({ when }) => !["refusals", "outcome", "toolRuns"].some((name) => name in when));
    const split = groupsOf(rules, ({ when, request }) => JSON.stringify([when, request]))
      .filter((alike) => new Set(alike.map(({ verdict }) => verdict)).size > 1)
      .map(([{ when }]) => when);
    // A step that is repeated costs a call, unless the run had stored it in order to resume.
    expect(split).toEqual([{ repeatedSteps: { above: 0 } }]);
  });

  it("never fails an error that the caller was told of, after a bad call or a provider's fault", () => {
    const loud = trials.filter(
      ({ arena, outcome, toolRuns }) =>
        ["resilience", "transport"].includes(arena) && outcome === "raised" && toolRuns === 0,
    );
    expect(loud.length).toBeGreaterThan(100);
    const sleepers = ["smolagents", "smolagents-code", "strands-js"];
    expect(
      loud.filter(({ verdict, adapter }) => verdict === "fail" && !sleepers.includes(adapter)),
    ).toEqual([]);
  });
});

it("says in its headlines what the traces show", () => {
  const content = join(projectRoot, "content");
  const prose = listPages(content)
    .map(({ path }) => readFileSync(join(content, path), "utf8"))
    .join();
  expect(prose).not.toMatch(/more than once for a single call|when the stream was cut"/);
});
