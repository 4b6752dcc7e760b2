import { expect, test } from "vitest";
import { loadResults } from "../../harness/results/load.ts";
import { resolveTally } from "../../src/claims/resolve.ts";
import { Dataset } from "../../src/data/dataset.ts";
import { results } from "./fixture.ts";

test("two adapters of one package are counted once, and listed once", () => {
  const measured = loadResults(results);
  const adapters = measured.adapters.map((adapter) => ({ ...adapter, packages: { one: "1.0.0" } }));
  const { count, found } = resolveTally(new Dataset({ ...measured, adapters }), {
    title: "answered",
    scenarios: ["tool_use/use-01"],
    where: ({ outcome }) => outcome === "answered",
  });
  expect(count).toBe(1);
  expect(found.map((own) => own.map(({ adapter }) => adapter.id))).toEqual([["echo", "vercel-ai"]]);
});
