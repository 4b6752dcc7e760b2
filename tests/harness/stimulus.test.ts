import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { answerProblem } from "../../harness/live/check-answer.ts";
import { miniatures } from "../support/adapters.ts";
import { measure, type Measured } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { inProcess } from "../support/in-process.ts";

const BASE = { title: "A case", task: "Hi.", script: [{ answer: "Done." }] };
const call = { calls: [{ tool: "search", args: { query: "Calder" } }] };
const TWO_STEPS = { ...BASE, tools: ["search"], script: [call, { answer: "Done." }] };
const lenient = { expect: { outcomes: { answered: "pass", raised: "pass", exhausted: "pass" } } };
const never = { when: { has: "$.mesages" }, status: 400 };
const fixture = (id: string) =>
  readFileSync(join(import.meta.dirname, "../fixtures/stimulus", `${id}.yaml`), "utf8");

const scenarios = folderWith({
  "slow-pattern.yaml": fixture("slow-pattern"),
  "empty-result.yaml": fixture("empty-result"),
  "slow-when.yaml": {
    ...BASE,
    task: `${"a".repeat(60)}!`,
    faults: [{ when: { has: "$.messages[?match(@.content, '(a+)+')]" }, status: 400 }],
  },
  "no-match.yaml": { ...BASE, faults: [{ remove: ["$.choices[0].message.tool_calls"] }] },
  "no-call.yaml": { ...BASE, faults: [{ reply: { callId: "x" } }] },
  "matches-once.yaml": {
    ...TWO_STEPS,
    faults: [{ times: "always", set: { "$.choices[0].message.tool_calls[*].x": 1 } }],
  },
  "left-over.yaml": { ...BASE, faults: [{ headers: { a: "b" } }, { status: 500 }] },
  "over-budget.yaml": { ...TWO_STEPS, ...lenient, budget: 1, faults: [{ step: 2, status: 500 }] },
  "ends-early.yaml": { ...TWO_STEPS, budget: 1, faults: [{ step: 2, status: 500 }] },
  "gives-up.yaml": {
    ...TWO_STEPS,
    ...lenient,
    faults: [
      { status: 400, times: 9 },
      { step: 2, status: 500 },
    ],
  },
  "never-slow.yaml": {
    ...TWO_STEPS,
    script: [
      { calls: [{ tool: "search", raw: "{", sleep: 5, until: "feedback" }] },
      { answer: "Done." },
    ],
  },
  "untriggered.yaml": { ...BASE, faults: [never] },
  "standing.yaml": { ...BASE, faults: [{ ...never, standing: true }] },
  "half.yaml": { ...BASE, modes: ["plain", "stream"], faults: [{ frames: [{ healthy: {} }] }] },
});

let run: Measured;
beforeAll(async () => {
  run = await measure(["--scenarios", scenarios, "--adapter", "vanilla"]);
});

it.each([
  ["no-match", '"remove $.choices[0].message.tool_calls" changed nothing'],
  ["no-call", '"reply.callId" changed nothing'],
  ["left-over", "never came to faults[1]"],
  ["over-budget", "never came to faults[0]"],
  ["never-slow", 'the slow tool "search" never started'],
  ["slow-pattern", "slow-pattern.yaml: expect.rules[0]: the pattern"],
  ["slow-when", "faults[0]: the JSONPath"],
])("voids %s, and says why", (id, message) => {
  expect(run.error("vanilla", id)?.message).toContain(message);
});

it("judges a trial whose stimulus took place, or that the framework ended", () => {
  expect(run.trial("vanilla", "matches-once").verdict).toBe("pass");
  expect(run.trial("vanilla", "gives-up").verdict).toBe("pass");
  expect(run.trial("vanilla", "empty-result")).toMatchObject({ verdict: "pass", toolRuns: 1 });
  expect(run.trial("vanilla", "ends-early")).toMatchObject({
    verdict: "fail",
    reason: expect.stringContaining("never came to faults[0]"),
  });
});

it("warns of what was not tested", () => {
  expect(String(run.run.stderr).match(/^warning: [^.]*/gm)).toEqual([
    "warning: custom/half is not run in plain mode: none of its faults applies there",
    "warning: custom/untriggered: no adapter triggered faults[0], so no verdict rests on it",
  ]);
});

it.each([
  [{ options: { retries: "0" } }, 'no adapter has the option "retries"'],
  [{ modes: ["responses"] }, "no selected adapter speaks that mode"],
])("says why nothing can run (%#)", async (fields, message) => {
  const own = ["--scenarios", folderWith({ "case.yaml": { ...BASE, ...fields } })];
  const adapter = miniatures({ small: "export const run = honest;" });
  const { stderr, exitCode } = await inProcess([
    "measure",
    "--out",
    folderWith(),
    ...own,
    ...adapter,
  ]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it("stops a slow pattern in a live check", () => {
  const check = { states: ["^(a+)+$"] };
  expect(() => answerProblem(check, `${"a".repeat(60)}!`, null)).toThrow("is too slow");
});

it("gives a Python tool a keyword for a name, and a large integer", async () => {
  const source = `
import inspect
def run(job):
    send = job.tools[0].function()
    assert send.__name__ == "import" and list(inspect.signature(send).parameters) == ["from"]
    messages = [{"role": "user", "content": job.task}]
    def ask():
        body = {"model": job.model, "messages": messages, "tools": [{"type": "function", "function": {"name": "import"}}]}
        request = urllib.request.Request(job.base_url + "/chat/completions", json.dumps(body).encode())
        return json.load(urllib.request.urlopen(request))["choices"][0]["message"]
    result = send(**json.loads(ask()["tool_calls"][0]["function"]["arguments"]))
    messages.append({"role": "user", "content": result})
    return Result(ask()["content"])
`;
  const text = fixture("big-integer")
    .replace(/\bid\b/g, "from")
    .replace(/\bget\b/g, "import");
  const { trial, trace } = await measure([
    ...["--scenarios", folderWith({ "case.yaml": text })],
    ...miniatures({ snake: { source, language: "python" } }),
  ]);
  expect(trial("snake", "case").verdict).toBe("pass");
  expect(trace("snake", "case").events).toContainEqual(
    expect.objectContaining({ result: "Got 9007199254740993." }),
  );
});
