import fc from "fast-check";
import { expect, it } from "vitest";
import { piecesOf } from "../../harness/wire/count-text.ts";

it("cuts each long run into pieces of 512, and leaves its rest with the text that follows", () => {
  const length = fc.oneof(fc.integer({ min: 1, max: 1100 }), fc.constantFrom(511, 512, 513, 1024));
  const run = fc.tuple(fc.constantFrom("a", " ", "\n", "-", "😀"), length);
  const check = fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
    const text = runs.map(([character, count]) => character.repeat(count)).join("");
    expect(piecesOf(text)).toEqual(text.split(/(\S{512}|\s{512})/).filter(Boolean));
  });
  fc.assert(check, { seed: 1, numRuns: 150 });
});
