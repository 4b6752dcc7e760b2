import { expect, it } from "vitest";
import { measure, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

it.each(["langchain-js", "genkit"])("counts a sub-agent's tokens in %s", async (adapter) => {
  const scenario = ["--scenario", "accounting/usage-miscounted-b"];
  const { trace } = await measure(["--adapter", adapter, ...scenario, ...PLAIN]);
  expect(trace(adapter, "usage-miscounted-b").ending.usage).toEqual({
    promptTokens: 101 + 211 + 401,
    completionTokens: 2 + 3 + 7,
  });
});

it("gives no total for a Pydantic AI graph that says a count is missing", async () => {
  const role = (name: string) => ({
    ...{ name, description: "Works.", instructions: `You are the ${name}.` },
    script: [{ answer: `The ${name} is done.` }],
  });
  const counted = { reply: { usage: { promptTokens: 101, completionTokens: 2 } } };
  const scenarios = folderWith({
    "case.yaml": {
      title: "A graph",
      task: "Write a notice.",
      script: [{ answer: "Drafted." }],
      team: {
        mechanism: "graph",
        lead: { name: "writer", description: "Writes." },
        roles: [role("editor")],
      },
      variants: {
        whole: { faults: [counted, counted] },
        partial: { faults: [counted, { served: true, remove: ["$.usage"] }] },
      },
    },
  });
  const { trace } = await measure(["--adapter", "pydantic-ai", "--scenarios", scenarios, ...PLAIN]);
  const ending = (variant: string) => trace("pydantic-ai", `case-${variant}`).ending;
  expect(ending("whole").usage).toEqual({ promptTokens: 202, completionTokens: 4 });
  expect(ending("partial").status).toBe("returned");
  expect(ending("partial").usage).toBeUndefined();
});
