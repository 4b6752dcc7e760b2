import fc from "fast-check";
import { expect, test } from "vitest";
import { readAmount } from "../../src/data/amount.ts";
import { anyText, seeded } from "../support/property.ts";

test.each([
  ["0,15", 0.15],
  ["0,150", 0.15],
  [".5", 0.5],
  [" $2.50 ", 2.5],
  ["10k", 10_000],
  ["1.1K", 1100],
  ["2,5m", 2_500_000],
  ["10,000", 10_000],
  ["1.000.000", 1_000_000],
  ["1.500", 1.5],
  ["1e6", 1_000_000],
])("%j is %d", (typed, amount) => expect(readAmount(typed)).toBe(amount));

test.each(["", "k", "-3", "1,2,3", "10kk", "ten", "0x10", "1 0", "Infinity"])(
  "%j is no amount",
  (typed) => expect(readAmount(typed)).toBeUndefined(),
);

test("it reads back a price as several countries write it", () => {
  const locale = fc.constantFrom("en", "de", "fr", "de-CH");
  const property = fc.property(fc.nat(), locale, (cents, where) => {
    const typed = (cents / 100).toLocaleString(where, { minimumFractionDigits: 2 });
    expect(readAmount(typed), typed).toBe(cents / 100);
  });
  fc.assert(property, seeded());
});

test("any text is an amount of zero or more, or none", () => {
  const property = fc.property(anyText, (typed) => (readAmount(typed) ?? 0) >= 0);
  fc.assert(property, seeded());
});
