import { isNullable, itemsOf } from "./shape.ts";
import type { Field, Fields, Shape } from "./wire-types.ts";

type Schema = Record<string, unknown>;

function property(shape: Shape & Pick<Field, "default">): Schema {
  const { type, description, default: fallback, fields, anyOf, above, closed, title } = shape;
  const notes = { description, default: fallback };
  if (isNullable(shape)) {
    const inner = { ...shape, description: undefined, default: undefined, nullable: false };
    const members = anyOf?.map(property) ?? [property(inner)];
    return withoutGaps({ ...notes, anyOf: [...members, { type: "null" }] });
  }
  return withoutGaps({
    type,
    ...notes,
    title,
    enum: shape.enum,
    const: shape.const,
    exclusiveMinimum: above,
    anyOf: anyOf?.map(property),
    ...(type === "array" ? { items: property(itemsOf(shape)) } : fields && jsonSchema(fields)),
    additionalProperties: closed ? false : undefined,
  });
}

const withoutGaps = (schema: Schema): Schema =>
  Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));

/** Fields as JSON Schema. It is for hand-written loops: given to a framework, it skips validation. */
export function jsonSchema(fields: Fields): Schema {
  const entries = Object.entries(fields);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, property(field)])),
    required: entries.filter(([, field]) => field.default === undefined).map(([name]) => name),
  };
}
