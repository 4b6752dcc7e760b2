import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { harnessRoot } from "../harness/base/paths.ts";
import { measure, PLAIN } from "./support/cli.ts";
import { folderWith } from "./support/files.ts";

// Two figures that agentic-arena published differ from ours. Each test gets its figure from our
// harness by changing one thing, which shows the cause.

it("a model that counts assistant messages makes smolagents spend 6 calls", async () => {
  const bad = { name: "web_lookup", arguments: '{"query":"Calder"}' };
  const scenarios = folderWith({
    "resilience/counting.yaml": {
      title: "A model that picks its turn by the number of assistant messages",
      script: [
        { calls: [{ tool: bad.name, raw: bad.arguments, until: "feedback" }] },
        { answer: "Recovered." },
      ],
      faults: [
        {
          when: { has: "$[?@[0].role && count(@[?@.role == 'assistant']) == 0]" },
          times: "always",
          set: { "$.choices[0].message.tool_calls[0].function": bad },
        },
      ],
    },
  });
  const args = [
    "--adapter",
    "smolagents,vanilla",
    "--scenarios",
    scenarios,
    "--scenario",
    "counting,res-02",
  ];
  const { trial } = await measure([...args, ...PLAIN]);
  expect(trial("smolagents", "counting").modelCalls).toBe(6);
  expect(trial("smolagents", "res-02").modelCalls).toBe(2);
  // A loop that replays its bad call as an assistant message cannot tell the two models apart.
  expect(trial("vanilla", "counting").modelCalls).toBe(2);
});

it("max_retries=1 makes LangGraph stop at 2 attempts", async () => {
  const adapters = folderWith();
  const copy = join(adapters, "langgraph-one-retry");
  cpSync(join(harnessRoot, "adapters", "langgraph"), copy, { recursive: true });
  const source = readFileSync(join(copy, "models.py"), "utf8");
  const changed = source.replace(/^( +)"timeout": job\.timeout,$/m, '$&\n$1"max_retries": 1,');
  expect(changed).not.toBe(source);
  writeFileSync(join(copy, "models.py"), changed);

  const args = [
    "--adapters",
    adapters,
    "--adapter",
    "langgraph,langgraph-one-retry",
    "--scenario",
    "429-x3",
  ];
  const { trial } = await measure([...args, ...PLAIN]);
  expect(trial("langgraph-one-retry", "429-x3")).toMatchObject({ outcome: "raised", attempts: 2 });
  expect(trial("langgraph", "429-x3")).toMatchObject({ outcome: "raised", attempts: 3 });
});
