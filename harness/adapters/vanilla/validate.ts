import type { Field, Fields } from "wirebench/kit";

function hasType(value: unknown, { type, items, fields }: Omit<Field, "description">): boolean {
  if (type === "integer") return Number.isInteger(value);
  if (type === "array") {
    return (
      Array.isArray(value) && value.every((item) => hasType(item, { type: items ?? "string" }))
    );
  }
  return fields ? !problemWith(fields, value) : typeof value === type && value !== null;
}

/** The first way in which a value breaks its fields, in words for the model. */
export function problemWith(fields: Fields, value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return "expected a JSON object";
  const given = new Map(Object.entries(value));
  for (const [name, field] of Object.entries(fields)) {
    if (!given.has(name) && field.default === undefined) return `${name} is required`;
    if (given.has(name) && !hasType(given.get(name), field))
      return `${name} must be of type ${field.type}`;
  }
  const extra = [...given.keys()].find((name) => !(name in fields));
  return extra && `${extra} is unknown. Use only: ${Object.keys(fields).join(", ")}`;
}
