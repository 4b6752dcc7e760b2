import type { Field, Fields } from "./wire-types.ts";

function property({ items, fields, ...field }: Field): Record<string, unknown> {
  if (field.type === "array") return { ...field, items: { type: items ?? "string" } };
  return fields ? { ...field, ...jsonSchema(fields) } : field;
}

/** Fields as JSON Schema. It is for hand-written loops: given to a framework, it skips validation. */
export function jsonSchema(fields: Fields): Record<string, unknown> {
  const entries = Object.entries(fields);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, property(field)])),
    required: entries.filter(([, field]) => field.default === undefined).map(([name]) => name),
  };
}
