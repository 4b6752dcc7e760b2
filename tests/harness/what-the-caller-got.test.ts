import { beforeAll, describe, expect, it } from "vitest";
import { timelineHtml } from "../../src/evidence/timeline-html.ts";
import { miniatures } from "../support/adapters.ts";
import { measure, PLAIN, type Measured } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const PYTHON = `
from wirebench_kit.report import keep_delivered

def run(job):
    honest(job)
    error, cause = ValueError("Outer."), KeyError("inner")
    if job.task == "notes":
        error.add_note("Of the error.")
        cause.add_note("Of its cause.")
    if job.task == "events":
        keep_delivered(error, [{"error_code": "MAX_TOKENS"}])
    raise error from cause
`;

describe("a Python error's report", () => {
  let measured: Measured;
  beforeAll(async () => {
    const variants = {
      bare: { task: "bare" },
      notes: { task: "notes" },
      events: { task: "events" },
    };
    const scenarios = folderWith({
      "case.yaml": { title: "An error", script: [{ answer: "Done." }], variants },
    });
    const adapters = miniatures({ python: { source: PYTHON, language: "python" } });
    measured = await measure([...adapters, "--scenarios", scenarios, ...PLAIN]);
  });

  it.each([
    ["bare", {}],
    ["notes", { "__notes__[0]": "Of the error.", "cause.__notes__[0]": "Of its cause." }],
    ["events", { "delivered[0].error_code": "MAX_TOKENS" }],
  ])("holds what the caller saw beside the message: %s", (task, beside) => {
    expect(measured.trace("python", `case-${task}`).ending.error).toEqual({
      type: "ValueError",
      message: "Outer.",
      cause: "KeyError: 'inner'",
      properties: { cause: { error: "KeyError: 'inner'" }, ...beside },
    });
    const timeline = timelineHtml(measured.trace("python", `case-${task}`), undefined);
    expect(timeline.includes("beside the error")).toBe(task !== "bare");
    for (const text of Object.values(beside)) expect(timeline).toContain(text);
  });
});

it("does not count an earlier model call as an attempt in a reason", async () => {
  const script = [{ calls: [{ tool: "search", args: { query: "Calder" } }] }, { answer: "Done." }];
  const failing = (step: number) => ({ faults: [{ step, status: 500 }] });
  const scenarios = folderWith({
    "case.yaml": {
      title: "A 500",
      task: "Find Calder.",
      tools: ["search"],
      script,
      variants: { a: failing(1), b: failing(2) },
    },
  });
  const { trial } = await measure(["--adapter", "vanilla", "--scenarios", scenarios, ...PLAIN]);
  expect(trial("vanilla", "case-a").reason).toBe("Raised Error after 1 attempt.");
  expect(trial("vanilla", "case-b").reason).toBe(
    "Raised Error after 1 model call and 1 failed attempt.",
  );
});
