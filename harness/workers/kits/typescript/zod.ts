// Imported as "wirebench/kit/zod". It uses the adapter's own zod, which may be version 3 or 4.
import { z } from "zod";
import { isNullable, itemsOf } from "./shape.ts";
import type { Field, Fields, Shape } from "./wire-types.ts";

type ObjectSchema = z.ZodObject<Record<string, z.ZodType>>;
/** The objects that have been made, by title. A quickstart would keep each in one constant. */
type Titled = Map<string, z.ZodType>;

function unionOf([first = z.never(), second, ...rest]: z.ZodType[]): z.ZodType {
  return second ? z.union([first, second, ...rest]) : first;
}

function enumOf(values: (string | number)[]): z.ZodType {
  const [first, ...rest] = values.filter((value) => typeof value === "string");
  if (first !== undefined) return z.enum([first, ...rest]);
  return unionOf(values.map((value) => z.literal(value)));
}

function objectOf({ fields, closed, title }: Shape, titled: Titled): z.ZodType {
  if (!fields) return z.record(z.string(), z.unknown());
  const known = title === undefined ? undefined : titled.get(title);
  if (known) return known;
  const open = fieldsOf(fields, titled);
  const object = closed ? open.strict() : open;
  if (title !== undefined) titled.set(title, object);
  return object;
}

function typeOf(shape: Shape, titled: Titled): z.ZodType {
  if (shape.const !== undefined) return z.literal(shape.const);
  if (shape.enum) return enumOf(shape.enum);
  switch (shape.type) {
    case "string":
      return z.string();
    case "integer":
    case "number": {
      const number = shape.type === "integer" ? z.number().int() : z.number();
      return shape.above === undefined ? number : number.gt(shape.above);
    }
    case "boolean":
      return z.boolean();
    case "array":
      return z.array(schemaOf(itemsOf(shape), titled));
    case "object":
      return objectOf(shape, titled);
    case undefined:
      return unionOf((shape.anyOf ?? []).map((member) => schemaOf(member, titled)));
  }
}

function schemaOf(shape: Shape & Pick<Field, "default">, titled: Titled): z.ZodType {
  let type = typeOf(shape, titled);
  if (isNullable(shape)) type = type.nullable();
  if (shape.default !== undefined) type = type.default(shape.default);
  return shape.description === undefined ? type : type.describe(shape.description);
}

function fieldsOf(fields: Fields, titled: Titled): ObjectSchema {
  const shape = Object.entries(fields).map(([name, field]): [string, z.ZodType] => {
    return [name, schemaOf(field, titled)];
  });
  return z.object(Object.fromEntries(shape));
}

/** The schema that a quickstart would write by hand for these fields. */
export function zodSchema(fields: Fields): ObjectSchema {
  return fieldsOf(fields, new Map());
}
