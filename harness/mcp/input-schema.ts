import type { JsonObject } from "../base/json.ts";
import { itemsOf, takesNull, type Field, type Fields, type Shape } from "../tools/field.ts";

function valuesOf(shape: Shape): JsonObject {
  const { type, fields, anyOf, above, closed, title } = shape;
  return {
    ...{ type, title, enum: shape.enum, const: shape.const, exclusiveMinimum: above },
    anyOf: anyOf?.map(property),
    ...(type === "array" ? { items: property(itemsOf(shape)) } : fields && inputSchema(fields)),
    additionalProperties: closed ? false : undefined,
  };
}

function property(shape: Shape & Pick<Field, "default">): JsonObject {
  const values = valuesOf(shape);
  return {
    ...(takesNull(shape) ? { anyOf: [values, { type: "null" }] } : values),
    description: shape.description,
    default: shape.default,
  };
}

/** A tool's parameters as JSON Schema. Keys that do not apply are undefined. */
export function inputSchema(fields: Fields): JsonObject {
  const entries = Object.entries(fields);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, property(field)])),
    required: entries.filter(([, field]) => field.default === undefined).map(([name]) => name),
  };
}
