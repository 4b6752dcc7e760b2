import { expect, it } from "vitest";
import { wrongDialect } from "../../harness/probe/dialect.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { builtIn } from "./probing.ts";

it.each([
  ["stream-cut-a", "responses", undefined],
  ["stream-filler-frames-c", "responses", undefined],
  ["stream-role-missing-a", "responses", "Is written for"],
  ["stream-filler-frames-c", "anthropic", "Must be accepted"],
] as const)("says truly why %s is skipped on %s, if it is", (id, api, start) => {
  const why = wrongDialect(selectOneScenario(builtIn(), id), { api, stream: true });
  expect(why?.slice(0, start?.length)).toBe(start);
});
