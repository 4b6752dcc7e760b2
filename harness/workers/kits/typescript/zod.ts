// Imported as "wirebench/kit/zod". It uses the adapter's own zod, which may be version 3 or 4.
import { z } from "zod";
import type { Field, Fields } from "./wire-types.ts";

function typeOf({ type, items, fields }: Pick<Field, "type" | "items" | "fields">): z.ZodType {
  switch (type) {
    case "string":
      return z.string();
    case "integer":
      return z.number().int();
    case "number":
      return z.number();
    case "boolean":
      return z.boolean();
    case "array":
      return z.array(typeOf({ type: items ?? "string" }));
    case "object":
      return fields ? zodSchema(fields) : z.record(z.string(), z.unknown());
  }
}

/** The schema that a quickstart would write by hand for these fields. */
export function zodSchema(fields: Fields): z.ZodObject<Record<string, z.ZodType>> {
  const shape = Object.entries(fields).map(([name, field]): [string, z.ZodType] => {
    const type = field.default === undefined ? typeOf(field) : typeOf(field).default(field.default);
    return [name, type.describe(field.description)];
  });
  return z.object(Object.fromEntries(shape));
}
