import { z } from "zod";
import { isExactInteger } from "../base/exact-integer.ts";
import { isRecord } from "../base/json.ts";
import type { Path, Problem } from "../input/explain-issue.ts";

// A tool's `value` is JSON, in which an object such as {$date: TEXT} stands for what JSON lacks.

const dateSchema = z.iso.datetime().regex(/:\d\d:\d\d(\.\d{1,3})?Z$/);

const TAGS: Record<string, { holds(value: unknown): boolean; example: string }> = {
  $date: {
    holds: (value) => dateSchema.safeParse(value).success,
    example: 'a time in UTC, such as "2026-03-14T09:30:00Z"',
  },
  $decimal: {
    holds: (value) => typeof value === "string" && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value),
    example: 'a number in quotes, such as "19.90"',
  },
  $integer: {
    holds: ($integer) => isExactInteger({ $integer }),
    example: "left out: a large integer is written as its digits",
  },
  $undefined: { holds: (value) => value === true, example: "true" },
};

export const VALUE_KINDS = [
  "null",
  "string",
  "integer",
  "number",
  "boolean",
  "array",
  "object",
  "date",
  "decimal",
] as const;

export function kindOf(value: unknown): (typeof VALUE_KINDS)[number] {
  if (typeof value === "string") return "string";
  if (typeof value === "boolean") return "boolean";
  if (typeof value === "number") return Number.isInteger(value) ? "integer" : "number";
  if (Array.isArray(value)) return "array";
  if (!isRecord(value) || "$undefined" in value) return "null";
  if ("$date" in value) return "date";
  if ("$decimal" in value) return "decimal";
  return isExactInteger(value) ? "integer" : "object";
}

/** The value as ordinary JSON, with a date or a decimal as its text. */
export function plainValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(plainValue);
  if (!isRecord(value)) return value;
  if ("$undefined" in value) return null;
  const entries = Object.entries(value).map(([key, each]) => [key, plainValue(each)] as const);
  return value.$date ?? value.$decimal ?? Object.fromEntries(entries);
}

export function* valueProblems(value: unknown, path: Path = []): Generator<Problem> {
  if (typeof value !== "object" || value === null) return;
  const entries: [string, unknown][] = Object.entries(value);
  for (const [key, each] of entries) {
    const place = [...path, Array.isArray(value) ? Number(key) : key];
    const problem = (message: string) => ({ path: place, message });
    const tag = key.startsWith("$") ? TAGS[key] : undefined;
    if (!key.startsWith("$")) yield* valueProblems(each, place);
    else if (!tag) yield problem("a key that starts with $ must be $date, $decimal or $undefined.");
    else if (entries.length > 1) yield problem("it must be the only key of its object.");
    else if (!tag.holds(each)) {
      yield problem(`it is ${JSON.stringify(each)}. It must be ${tag.example}.`);
    } else if (key === "$undefined" && path.length > 0) {
      yield problem("it can only be the whole value. Use null here.");
    }
  }
}
