import { isExactInteger } from "../base/exact-integer.ts";
import { isRecord, type JsonObject } from "../base/json.ts";
import { choicesOf, itemsOf, takesNull, type Field, type Fields, type Shape } from "./field.ts";

function hasType(value: unknown, shape: Shape): boolean {
  if (isExactInteger(value)) return shape.type === "integer" || shape.type === "number";
  switch (shape.type) {
    case "integer":
      return Number.isInteger(value);
    case "array":
      return Array.isArray(value) && value.every((item) => fits(item, itemsOf(shape)));
    case "object":
      return shape.fields ? !argumentProblem(shape.fields, value) : isRecord(value);
    default:
      return typeof value === shape.type;
  }
}

export function fits(value: unknown, shape: Shape): boolean {
  if (value === null) return takesNull(shape);
  if (shape.anyOf) return shape.anyOf.some((member) => fits(value, member));
  return (
    hasType(value, shape) &&
    (choicesOf(shape)?.some((choice) => choice === value) ?? true) &&
    (shape.above === undefined ||
      Number(isExactInteger(value) ? value.$integer : value) > shape.above)
  );
}

/** What a value must be, to follow "must be". */
export function describeShape(shape: Shape): string {
  const above = shape.above === undefined ? "" : ` and above ${shape.above}`;
  const kinds = shape.anyOf?.map(describeShape) ??
    choicesOf(shape)?.map((choice) => JSON.stringify(choice)) ?? [`of type ${shape.type}${above}`];
  return [...new Set(kinds), ...(shape.nullable ? ["null"] : [])].join(" or ");
}

/** Null stands for an argument that was left out, unless the field takes null as a value. */
function givenValue(args: JsonObject, name: string, field: Field): unknown {
  const value = Object.hasOwn(args, name) ? args[name] : undefined;
  return value === null && !takesNull(field) ? undefined : value;
}

/** The first way in which arguments break their schema, and the argument at fault. */
export function argumentProblem(
  fields: Fields,
  args: unknown,
): { message: string; argument?: string } | undefined {
  if (!isRecord(args)) return { message: "the arguments must be an object" };
  for (const [argument, field] of Object.entries(fields)) {
    const given = givenValue(args, argument, field);
    const value = given === undefined ? field.default : given;
    if (value === undefined) return { argument, message: `${argument} is required` };
    if (!fits(value, field))
      return { argument, message: `${argument} must be ${describeShape(field)}` };
  }
  const argument = Object.keys(args).find((key) => !Object.hasOwn(fields, key));
  return argument === undefined
    ? undefined
    : { argument, message: `${argument} is not a parameter` };
}

/** The names that lead to a field from the top of the arguments, with null for an item of a list. */
export type FieldPath = readonly (string | null)[];
type Change = (fields: Fields, object: JsonObject, path: FieldPath) => JsonObject;

/** A copy of a value, in which each object that has declared fields has been changed. */
function mapObjects(shape: Shape, value: unknown, change: Change, path: FieldPath): unknown {
  if (shape.anyOf) {
    const member = shape.anyOf.find((each) => fits(value, each));
    return member ? mapObjects(member, value, change, path) : value;
  }
  if (Array.isArray(value)) {
    return value.map((item) => mapObjects(itemsOf(shape), item, change, [...path, null]));
  }
  return shape.fields && isRecord(value) ? mapFields(shape.fields, value, change, path) : value;
}

function mapFields(fields: Fields, args: JsonObject, change: Change, path: FieldPath): JsonObject {
  const entries = Object.entries(change(fields, args, path)).map(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    return [name, field ? mapObjects(field, value, change, [...path, name]) : value] as const;
  });
  return Object.fromEntries(entries);
}

/** Fills in the defaults at every depth, or only those that `wanted` picks. */
export function withDefaults(
  fields: Fields,
  args: JsonObject,
  wanted: (path: FieldPath, name: string) => boolean = () => true,
): JsonObject {
  const fill: Change = (declared, object, path) => {
    const filled = { ...object };
    for (const [name, field] of Object.entries(declared)) {
      const isDue = field.default !== undefined && givenValue(object, name, field) === undefined;
      if (isDue && wanted(path, name)) filled[name] = field.default;
    }
    return filled;
  };
  return mapFields(fields, args, fill, []);
}

/** The arguments that a tool's body would read, which are those that it declares. */
export function declaredPart(fields: Fields, args: unknown): unknown {
  const keep: Change = (declared, object) => {
    const names = Object.keys(declared).filter((name) => Object.hasOwn(object, name));
    return Object.fromEntries(names.map((name) => [name, object[name]]));
  };
  return isRecord(args) ? mapFields(fields, args, keep, []) : args;
}
