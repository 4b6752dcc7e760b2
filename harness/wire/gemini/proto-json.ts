import { isRecord, type JsonObject } from "../../base/json.ts";

// Requests are protobuf messages written as JSON, which can be spelled in several ways.

export const camelCase = (key: string) =>
  key.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());

export const snakeCase = (key: string) => key.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`);

/** A message's own fields in camelCase, less those that are null. What they hold is left alone. */
export function fieldsOf(message: unknown): JsonObject {
  const entries = Object.entries(isRecord(message) ? message : {});
  return Object.fromEntries(
    entries.filter(([, value]) => value !== null).map(([key, value]) => [camelCase(key), value]),
  );
}

/** A repeated field, for which one item may stand alone. */
export const listOf = (value: unknown): unknown[] => [value ?? []].flat();

/** The name of an enum's value, which may come in either case or as its number. */
export function enumName(value: unknown, names: readonly string[]): string | undefined {
  if (typeof value === "number") return names[value];
  return typeof value === "string" ? value.toUpperCase() : undefined;
}
