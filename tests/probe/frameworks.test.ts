import { describe, expect, it } from "vitest";
import { loadAdapters } from "../../harness/plan/load-adapters.ts";
import { adviceFor } from "../../harness/probe-report/advice.ts";
import { describeFramework, frameworkNotes } from "../../harness/probe-report/framework-notes.ts";
import { recognise } from "../../harness/probe/recognise.ts";
import type { Trial } from "../../harness/schema/results.ts";
import { builtIn, ownBaseline } from "./probing.ts";

const adapters = loadAdapters();
const ADK = 'You are an agent. Your internal name is "assistant".';

// Headers and prompts as the frameworks sent them to the gateway.
it.each([
  ["pydantic-ai/2.82.0", "", "pydantic-ai 2.82.0"],
  ["google-genai-sdk/3.12.0 gl-python/3.11.7 pydantic-ai/2.82.0", "", "pydantic-ai 2.82.0"],
  ["Agents/Python 0.28.0", "", "openai-agents 0.28.0"],
  ["Agents/JavaScript 0.20.0", "", "openai-agents-js 0.20.0"],
  ["mastra/1.85.0 ai-sdk/google/3.0.140 ai-sdk/provider-utils/4.0.66", "", "mastra 1.85.0"],
  ["ai-sdk-agent/tool-loop ai/7.1.5 ai-sdk-provider-utils/5.0.91", "", "vercel-ai 7.1.5"],
  ["agent-framework-python/1.26.0", "", "microsoft-af 1.26.0"],
  ["langchainjs-openai/1.0.0 ((node/v20.20.2; linux; x64))", "", "langchain-js"],
  ["OpenAI/Python 2.54.0", "You are Assistant.\nYour personal goal is: Do the task.", "crewai"],
  ["AsyncOpenAI/Python 2.54.0", ADK, "google-adk"],
  ["gl-python/3.11.7 google-adk/2.17.1 gl-python/3.11.7", ADK, "google-adk 2.17.1"],
  ["OpenAI/JS 7.79.0", "", ""],
  ["litellm/1.114.2", "", ""],
  ["ai/6.0.347 ai-sdk/provider-utils/4.0.69", "", ""],
  ["ai-sdk-anthropic/4.0.119 ai-sdk-provider-utils/5.0.91", "", ""],
])("reads the framework from %s", (userAgent, prompt, expected) => {
  const found = recognise({ userAgent, prompt }, adapters);
  expect([found?.adapter.id, found?.version].join(" ").trim()).toBe(expected);
});

describe("a framework's measured fix", () => {
  const framework = { adapter: adapters.find(({ id }) => id === "vercel-ai")!, version: "6.0.0" };
  const key = { arena: "streaming", scenario: "stream-error-swallowed", mode: "stream" };
  const trial = { ...key, verdict: "fail", outcome: "silent" } as Trial;
  const baseline = ownBaseline();

  it("comes with its finding, and with the version that was measured", () => {
    const note = frameworkNotes(framework, baseline, "https://example.org/bench")(trial);
    expect(note?.fix).toContain("fix: full-stream");
    expect(note?.finding?.address).toMatch(
      /^https:..example.org.bench.frameworks.vercel-ai.+html$/,
    );
    expect(describeFramework(framework, baseline)).toMatch(/6\.0\.0\. .*measured version \d/);
  });

  it("comes from Chat Completions if the agent's API was not measured, and only for the same ending", () => {
    const noteOn = frameworkNotes(framework, baseline);
    const elsewhere = { ...trial, mode: "gemini-stream" };
    expect(noteOn(elsewhere)).toEqual({
      ...noteOn(trial),
      measured: expect.stringContaining("in the same way on Chat Completions"),
    });
    expect(noteOn({ ...elsewhere, outcome: "hung" })).toBeUndefined();
  });

  it("is not offered where the hardened trial does no better", () => {
    const trials = baseline.trials.map((each) => ({ ...each, verdict: trial.verdict }));
    expect(frameworkNotes(framework, { ...baseline, trials })(trial)?.fix).toBeUndefined();
  });

  it("is not offered for a failure that the framework does not have", () => {
    expect(frameworkNotes(framework, baseline)({ ...trial, outcome: "hung" })).toEqual({
      measured: expect.stringContaining("your own code"),
    });
  });
});

it.each([
  ["refusal-or-filter-a", /refusal/],
  ["refusal-or-filter-c", /content filter/],
  ["stream-cut-a", /said that it is finished/],
  ["mid-stream-error-event-b", /stream can hold an error/],
  ["responses-ends-badly-b", /output limit/],
  ["401", /HTTP status/],
])("gives %s its own advice", (id, advice) => {
  const scenario = builtIn()
    .flatMap(({ scenarios }) => scenarios)
    .find((each) => each.id === id)!;
  expect(adviceFor(scenario, { outcome: "silent", facts: {} } as Trial)).toMatch(advice);
});
