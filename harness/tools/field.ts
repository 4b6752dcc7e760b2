import { z } from "zod";

/** Kits turn these names into function and parameter names, in more than one language. */
export const nameSchema = z
  .string()
  .regex(/^[a-zA-Z][a-zA-Z0-9_]{0,63}$/, "Use letters, digits and _, starting with a letter.");

const scalarTypeSchema = z.enum(["string", "integer", "number", "boolean"]);
const literalSchema = z.union([z.string(), z.number(), z.boolean()]);

type ScalarType = z.infer<typeof scalarTypeSchema>;
type Literal = z.infer<typeof literalSchema>;

/** What a value may be: that of a field, of an item of a list, or of one member of a union. */
export interface Shape {
  type?: ScalarType | "array" | "object";
  description?: string;
  items?: ScalarType | Shape;
  fields?: Fields;
  enum?: (string | number)[];
  const?: Literal;
  nullable?: boolean;
  anyOf?: Shape[];
  above?: number;
  closed?: boolean;
  title?: string;
}

export interface Field extends Shape {
  description: string;
  default?: Literal | null;
}
export type Fields = Record<string, Field>;

const type = z
  .enum([...scalarTypeSchema.options, "array", "object"])
  .optional()
  .describe("Left out only for a union");
const description = z.string().min(1);
const limits = {
  enum: z
    .array(z.union([z.string(), z.number()]))
    .min(1)
    .optional()
    .describe("The values that it may have"),
  const: literalSchema.optional().describe("The one value that it may have"),
  nullable: z.boolean().optional().describe("It may also be null"),
  above: z.number().optional().describe("A number must be greater than this"),
  closed: z.boolean().optional().describe("An object is declared to have no other fields"),
  title: nameSchema.optional().describe("Objects with the same title are one model"),
};

const shapeSchema: z.ZodType<Shape, Shape> = z.strictObject({
  type,
  description: description.optional(),
  get items() {
    return items;
  },
  get fields() {
    return fields;
  },
  get anyOf() {
    return anyOf;
  },
  ...limits,
});

export const fieldSchema: z.ZodType<Field, Field> = z.strictObject({
  type,
  description,
  default: z
    .union([...literalSchema.options, z.null()])
    .optional()
    .describe("Makes it optional"),
  get items() {
    return items;
  },
  get fields() {
    return fields;
  },
  get anyOf() {
    return anyOf;
  },
  ...limits,
});

const items = z
  .union([scalarTypeSchema, shapeSchema])
  .optional()
  .describe("What an array holds; string unless given");
const fields = z.record(nameSchema, fieldSchema).optional().describe("What an object holds");
const anyOf = z.array(shapeSchema).min(2).optional().describe("The members of a union");

export function itemsOf({ items = "string" }: Shape): Shape {
  return typeof items === "string" ? { type: items } : items;
}

export const takesNull = (shape: Shape & Pick<Field, "default">): boolean =>
  shape.nullable === true || shape.default === null || (shape.anyOf ?? []).some(takesNull);

/** The values that an enum or a literal allows. */
export const choicesOf = (shape: Shape): Literal[] | undefined =>
  shape.const === undefined ? shape.enum : [shape.const];

/** Whether it has only what the first release had: a type, a default, and plain items or fields. */
export function isBasic(shape: Shape & Pick<Field, "default">): boolean {
  return (
    Object.keys(limits).every((key) => !(key in shape)) &&
    !shape.anyOf &&
    shape.default !== null &&
    typeof shape.items !== "object" &&
    Object.values(shape.fields ?? {}).every(isBasic)
  );
}
