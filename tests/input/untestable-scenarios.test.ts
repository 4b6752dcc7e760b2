import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadLoneScenarioFile } from "../../harness/scenarios/load-arenas.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

const BASE = { title: "A case", task: "Hi.", script: [{ answer: "Done." }] };
const call = { calls: [{ tool: "search", args: { query: "Calder" } }] };
const TWO_STEPS = { tools: ["search"], script: [call, { answer: "Done." }] };

const load = (fields: object, anyMode = false) =>
  loadLoneScenarioFile(join(folderWith({ "case.yaml": { ...BASE, ...fields } }), "case.yaml"), {
    anyMode,
  });
const fault = (one: object, rest = {}) => ({ faults: [one], ...rest });
const rule = (when: object, reason = "One.") => ({
  expect: { rules: [{ when, verdict: "fail", reason }] },
});
const always = { times: "always", status: 500 };
const frames = [{ healthy: { to: 1 } }];
const one = { to: "helper", message: "Count the boats.", answer: "Nine boats." };
const withTasks = (tasks: object[], team = {}, role = {}) => ({
  script: [{ tasks }, { answer: "Done." }],
  team: {
    mechanism: "subagent",
    lead: { name: "lead", description: "Leads.", delegates: ["helper"] },
    roles: [{ name: "helper", description: "Helps.", instructions: "You help.", ...role }],
    ...team,
  },
});

describe("a scenario that cannot test what it says", () => {
  it.each([
    [fault({ turn: 2, status: 500 }), "has no turn 2"],
    [fault({ role: "nobody", status: 500 }), 'has no role "nobody"'],
    [
      fault(
        { turn: 2, step: 2, status: 500 },
        { ...TWO_STEPS, followUp: { task: "And now?", script: [{ answer: "No." }] } },
      ),
      "has no step 2",
    ],
    [fault({ api: "responses", status: 500 }), 'no mode uses the API "responses"'],
    [fault({ frames }, { modes: ["responses"] }), 'Add "responses-stream" to "modes"'],
    [fault({ pace: 1 }), '"pace" needs a streamed mode'],
    [fault({ frames: [{ delta: {} }] }, { modes: "all" }), 'has no "delta" events'],
    [{ faults: [always, { status: 429 }] }, "faults[0] always comes first"],
    [{ faults: [{ ...always, step: 1 }, { status: 429 }] }, "faults[0] always comes first"],
    [
      {
        ...TWO_STEPS,
        faults: [
          { ...always, step: 1 },
          { step: 2, status: 429 },
        ],
      },
      "faults[0] always comes first",
    ],
    [fault({ status: 500, set: { "$.id": "x" } }), '"set" has no effect'],
    [fault({ body: "x", reply: { text: "y" } }), '"reply" has no effect'],
    [fault({ status: 500, stop: { at: "start", then: "reset" } }), '"status" has no effect'],
    [fault({ reply: { dropCalls: true, callId: "x" } }), '"callId" has no effect'],
    [fault({ set: { "$.id": "x" }, remove: ["$.id"] }), '"remove" has no effect'],
    [fault({ status: 200 }), "leaves the reply as it is"],
    [fault({ set: {} }), "leaves the reply as it is"],
    [fault({ insert: [] }), "leaves the reply as it is"],
    [fault({ status: 500, insert: [{ into: "$.a", value: 1 }] }), '"insert" has no effect'],
    [fault({ bytes: {} }), "leaves the reply as it is"],
    [fault({ bytes: { split: "characters" } }), "needs a character outside ASCII"],
    [fault({ bytes: { split: "characters", compress: "gzip" } }), '"split" has no effect'],
    [fault({ bytes: { compress: "gzip" }, pace: 1 }), 'cannot go with "pace"'],
    [fault({ bytes: { lineEnds: "crlf" } }), '"lineEnds" needs a streamed mode'],
    [fault({ bytes: { lineEnds: "crlf" }, status: 500 }), "an error has no lines"],
    [fault({ model: "other", status: 500 }), 'is for the model "other". Use gpt-4o-mini'],
    [withTasks([one], { mechanism: "handoff" }), "mechanism: subagent"],
    [withTasks([{ ...one, to: "helpr" }]), 'Did you mean "helper"?'],
    [withTasks([one], {}, { script: [{ answer: "No." }] }), "Remove the script"],
    [withTasks([one, { ...one, message: "Count again." }]), '"Nine boats." is in another text'],
    [rule({ attempts: "1" }), 'when.attempts is "1". Remove the quotes.'],
    [rule({ hinted: "true" }), "Remove the quotes."],
    [rule({ attempts: true }), "It must be a whole number"],
    [rule({ callerText: 429 }), "It must be text, in quotes."],
    [rule({ outcome: "anwsered" }), 'Did you mean "answered"?'],
    [rule({ toolErrorSent: "stak" }), 'Did you mean "stack"?'],
    [rule({ outcome: { matches: "anwsered" } }), "never matches"],
    [rule({ attempts: { matches: "1" } }), 'cannot be tested with "matches"'],
    [rule({ callerText: { above: 1 } }), 'cannot be tested with "above"'],
    [rule({ attempts: { above: 1, below: 2 } }), "is never in"],
    [{ followUp: { task: "Hi.", script: [{ answer: "No." }] } }, "Reword the follow-up"],
  ])("is refused on loading (%#)", (fields, message) => {
    expect(() => load(fields)).toThrow(message);
  });

  it.each([
    { faults: [{ ...always, when: { bytesAbove: 9 } }, { status: 429 }] },
    { modes: ["plain", "stream"], faults: [{ times: "always", frames }, { status: 429 }] },
    { ...TWO_STEPS, faults: [{ ...always, step: 2 }, { status: 429 }] },
    rule({ durationMs: { above: 1, below: 2 }, outcome: { matches: "raised|hung" } }, "{error}"),
    {
      settings: { fallbackModel: "spare" },
      faults: [
        { ...always, model: "gpt-4o-mini" },
        { model: "spare", status: 429 },
      ],
    },
    { ...withTasks([one]), ...fault({ role: "helper", status: 500 }) },
    rule({ attempts: 1 }, "The tool got {amount} as text."),
  ])("is not confused with one that can (%#)", (fields) => {
    expect(load(fields)).toHaveLength(1);
  });

  it("needs no modes where the client picks its own", () => {
    expect(load(fault({ frames }), true)).toHaveLength(1);
  });
});

it("validate reports every bad file, and names what it passes over", async () => {
  const folder = folderWith({
    "a.yaml": { ...BASE, ...fault({ frames }) },
    "b.yaml": { ...BASE, options: { retries: "0" } },
    "good.yaml": BASE,
    "more/c.yaml": { ...BASE, budget: -1 },
    "more/deeper/d.yaml": BASE,
    "e.json": "{}",
    ".f.yaml": BASE,
  });
  const { stdout, stderr, exitCode } = await inProcess(["validate", folder]);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/a\.yaml:\d+: "frames" needs a streamed mode/);
  expect(stderr).toContain('b.yaml: options: no adapter has the option "retries"');
  expect(stderr).toMatch(/c\.yaml:\d+: budget is -1/);
  expect(stdout).toContain("ok  custom/good");
  expect(String(stdout).match(/^skipped .*(e\.json|\.f\.yaml|deeper):/gm)).toHaveLength(3);
});
