import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nestsTooDeep } from "../../harness/base/json.ts";
import { createScrubber } from "../../harness/base/scrub.ts";
import { applyDelta, diffBody } from "../../harness/schema/body-delta.ts";
import { printable } from "../../harness/terminal/text.ts";
import { calculator } from "../../harness/tools/calculator.ts";
import { runTool } from "../../harness/tools/definition.ts";
import { search } from "../../harness/tools/search.ts";
import { anyText, seeded } from "../support/property.ts";

describe("a body's change from the one before", () => {
  it("gives the body back exactly, and never splits a character", () => {
    const near = fc.string({ unit: fc.constantFrom("a", "b", "😀", "😁", "🨀"), maxLength: 6 });
    const property = fc.property(
      fc.oneof(anyText, near),
      near,
      near,
      near,
      (start, old, added, end) => {
        const delta = diffBody(start + old + end, start + added + end);
        expect(applyDelta(start + old + end, delta)).toBe(start + added + end);
        expect(delta.insert.isWellFormed()).toBe(true);
        expect(delta.insert.length).toBeLessThanOrEqual(added.length + 2);
      },
    );
    fc.assert(property, seeded(1000));
  });
});

it("counts JSON's depth by its brackets, not by those in strings", () => {
  const property = fc.property(
    fc.integer({ min: 195, max: 205 }),
    fc.string({ unit: fc.constantFrom(...'[]{}"\\') }),
    (depth, text) => {
      expect(nestsTooDeep("[".repeat(depth) + JSON.stringify(text) + "]".repeat(depth))).toBe(
        depth > 200,
      );
    },
  );
  fc.assert(property, seeded());
});

it("leaves nothing in text that a terminal would obey", () => {
  expect(printable("a\u001b[31mb\u009b\r\n\té")).toBe("a\\u001b[31mb\\u009b\\u000d\n\té");
  fc.assert(
    fc.property(anyText, (text) => !/\p{Cc}/u.test(printable(text).replace(/[\n\t]/g, ""))),
    seeded(),
  );
});

it("scrubs whole folders, the longest first", () => {
  const scrub = createScrubber([
    ["/app", "<project>"],
    ["/app/cache/env", "<env>"],
  ]);
  expect(scrub('File "/app/cache/env/x.py"\\n/app/y file:///app/z /apple x/app')).toBe(
    'File "<env>/x.py"\\n<project>/y file://<project>/z /apple x/app',
  );
});

it("hides a folder of the machine wherever a length limit cuts it", () => {
  const folder = "/home/ann/.cache/env";
  const scrub = createScrubber([[folder, "<env>"]]);
  for (let length = "/home/a".length; length < folder.length; length++) {
    expect(scrub(`at file://${folder.slice(0, length)}`)).toBe("at file://<path>");
  }
  expect(scrub(`at ${folder}`)).toBe("at <env>");
  for (const other of ["in /home/", "in /home/al", "in /home/a, and more"]) {
    expect(scrub(other)).toBe(other);
  }
});

describe("the calculator", () => {
  const value = (expr: string) => runTool(calculator, { expr });

  it.each([
    ["2 + 3 * 4", 14],
    ["(2 + 3) * 4", 20],
    ["2 ** 3 ** 2", 512],
    ["-4 / 8", -0.5],
    ["0.1 + 0.2", 0.3],
    ["7 % 4", 3],
  ])("works out %s", (expr, expected) => expect(value(expr).result).toBe(`${expr} = ${expected}`));

  it.each([
    "",
    "open('x').read()",
    "process.exit()",
    "1; 2",
    "1 << 2",
    "'a' + 1",
    "1 / 0",
    "9 ** 9 ** 9",
    "(".repeat(5000),
  ])("refuses %j", (expr) => expect(value(expr).ok).toBe(false));

  it("gives a number or a refusal for any text", () => {
    const noise = fc.string({ unit: fc.constantFrom(..."0123456789+-*/%(). e[]a'") });
    fc.assert(
      fc.property(noise, (expr) => !value(expr).ok || / = -?\d[\d.e+-]*$/.test(value(expr).result)),
      seeded(1000),
    );
  });
});

it("searches for the best k entries, three unless told", () => {
  const titles = (args: object) => runTool(search, args).result.match(/^\[.*?\]/gm);
  expect(titles({ query: "Calder lighthouse", k: 1 })).toEqual(["[Calder lighthouse]"]);
  expect(titles({ query: "ferry Dunmarrow" })).toHaveLength(3);
  expect(runTool(search, { query: " " })).toEqual({
    ok: false,
    result: "The query must not be empty.",
  });
});
