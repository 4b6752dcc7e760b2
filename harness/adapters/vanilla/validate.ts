import { isNullable, itemsOf, type Fields, type Shape } from "wirebench/kit";

function hasType(value: unknown, shape: Shape): boolean {
  const { type, fields } = shape;
  if (type === "integer") return Number.isInteger(value);
  if (type === "array") {
    return Array.isArray(value) && value.every((item) => fits(item, itemsOf(shape)));
  }
  return fields ? !problemWith(fields, value) : typeof value === type && value !== null;
}

function fits(value: unknown, shape: Shape): boolean {
  if (value === null && isNullable(shape)) return true;
  if (shape.anyOf) return shape.anyOf.some((member) => fits(value, member));
  if (shape.const !== undefined) return value === shape.const;
  if (shape.enum) return shape.enum.some((choice) => choice === value);
  return hasType(value, shape) && (shape.above === undefined || Number(value) > shape.above);
}

function describe(shape: Shape): string {
  if (shape.anyOf) return shape.anyOf.map(describe).join(" or ");
  const choices = shape.const === undefined ? shape.enum : [shape.const];
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(" or ");
  return `of type ${shape.type}${shape.above === undefined ? "" : ` and above ${shape.above}`}`;
}

/** The first way in which a value breaks its fields, in words for the model. */
export function problemWith(fields: Fields, value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return "expected a JSON object";
  const given = new Map(Object.entries(value));
  for (const [name, field] of Object.entries(fields)) {
    if (!given.has(name) && field.default === undefined) return `${name} is required`;
    if (given.has(name) && !fits(given.get(name), field))
      return `${name} must be ${describe(field)}`;
  }
  const extra = [...given.keys()].find((name) => !(name in fields));
  return extra && `${extra} is unknown. Use only: ${Object.keys(fields).join(", ")}`;
}
