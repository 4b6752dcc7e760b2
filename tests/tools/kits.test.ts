import { expect, it } from "vitest";
import { miniatures } from "../support/adapters.ts";
import { measure, PLAIN } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { FIELD_CASES, person, x } from "./field-cases.ts";

const scenarioOf = (tool: object, more: object = {}) => ({
  ...{ title: "A case", task: "Go.", script: [{ answer: "Done." }] },
  tools: [{ name: "act", description: "Act.", ...tool }],
  ...more,
});

it("declares every parameter type in pydantic and in zod 3", async () => {
  const named = <T>(values: T[]) => Object.fromEntries(values.map((each, n) => [`p${n}`, each]));
  const parameters = named([...FIELD_CASES.map(({ field }) => field), x(person)]);
  const args = named([...FIELD_CASES.map(({ good }) => good.at(-1)), { forename: "A" }]);
  const scenario = scenarioOf(
    { parameters, returns: "It is acted on." },
    {
      script: [{ calls: [{ tool: "act", args }] }, { answer: "Done." }],
      contract: ["tool-data-intact"],
    },
  );
  const { trial, trace } = await measure([
    ...["--scenarios", folderWith({ "case.yaml": scenario })],
    ...["--adapter", "pydantic-ai,genkit", ...PLAIN],
  ]);
  for (const adapter of ["pydantic-ai", "genkit"]) {
    const { verdict, breaches, facts } = trial(adapter, "case");
    expect([adapter, verdict, breaches ?? facts.lostInSchema]).toEqual([
      adapter,
      "pass",
      undefined,
    ]);
  }
  expect(JSON.stringify(trace("pydantic-ai", "case")).match(/#\/\$defs\/Person/g)).toHaveLength(3);
});

it("gives a Python tool its own types, with a return annotation to match", async () => {
  const source = `
from datetime import datetime, timezone
from decimal import Decimal
def run(job):
    def as_bytes(image) -> bytes:
        return image.data
    functions = [tool.function(image=as_bytes) for tool in job.tools]
    assert [each() for each in functions] == [
        None, [Decimal("1.50"), 2**53 + 1], datetime(2026, 3, 14, 9, 30, tzinfo=timezone.utc), b"hi"
    ]
    assert [each.__annotations__["return"] for each in functions] == [None, list, datetime, bytes]
    return honest(job)
`;
  const tools = [
    { value: null },
    { value: [{ $decimal: "1.50" }, 2n ** 53n + 1n] },
    { value: { $date: "2026-03-14T09:30:00Z" } },
    { image: { mediaType: "image/png", base64: "aGk=" } },
  ].map((result, n) => ({ name: `act${n}`, description: "Act.", ...result }));
  const manifest = { capabilities: { image_results: { via: "a test" } } };
  const { trial } = await measure([
    ...["--scenarios", folderWith({ "case.yaml": scenarioOf({}, { tools }) })],
    ...miniatures({ snake: { source, language: "python", manifest } }),
  ]);
  expect(trial("snake", "case").verdict).toBe("pass");
});

it("judges an error before any request only if the scenario names it", async () => {
  const rules = { toolsRefused: "cannot declare", outcomes: { raised: "warn" } };
  const raising = (message: string) => `export function run() { throw new Error("${message}"); }`;
  const { trial, error } = await measure([
    ...["--scenarios", folderWith({ "case.yaml": scenarioOf({ value: 1 }, { expect: rules }) })],
    ...miniatures({ strict: raising("I cannot declare act."), miswired: raising("No such key.") }),
  ]);
  expect(trial("strict", "case")).toMatchObject({ outcome: "raised", verdict: "warn" });
  expect(JSON.stringify(error("miswired", "case"))).toContain("before any request");
});
