import { isDeepStrictEqual } from "node:util";
import type { Path, Problem } from "../input/explain-issue.ts";
import { describeShape, fits } from "./arguments.ts";
import { choicesOf, isBasic, type Field, type Fields, type Shape } from "./field.ts";

type Declared = Shape & Pick<Field, "default">;

/** The types on which each key means something. */
const TYPES_OF_KEY: [keyof Shape, Shape["type"][]][] = [
  ["items", ["array"]],
  ["fields", ["object"]],
  ["closed", ["object"]],
  ["title", ["object"]],
  ["above", ["integer", "number"]],
  ["enum", ["string", "integer", "number"]],
  ["const", ["string", "integer", "number", "boolean"]],
];

function* shapesIn(shape: Declared, path: Path): Generator<[Declared, Path]> {
  yield [shape, path];
  if (typeof shape.items === "object") yield* shapesIn(shape.items, [...path, "items"]);
  for (const [index, member] of (shape.anyOf ?? []).entries()) {
    yield* shapesIn(member, [...path, "anyOf", index]);
  }
  for (const [name, field] of Object.entries(shape.fields ?? {})) {
    yield* shapesIn(field, [...path, "fields", name]);
  }
}

/** Each key that contradicts another, and why. */
function* contradictions(shape: Declared): Generator<[keyof Declared, string]> {
  const { type, anyOf } = shape;
  if (!type && !anyOf) yield ["type", 'it is missing. Add it, or give a union as "anyOf".'];
  if (type && anyOf) yield ["type", 'a union has no type. Give one to each member of "anyOf".'];
  // The first release let these fields pass unchecked, and its files must still load.
  if (isBasic(shape)) return;

  for (const [key, types] of TYPES_OF_KEY) {
    if (shape[key] === undefined || types.includes(type)) continue;
    const cure = type ? "or change the type" : 'or move it to a member of "anyOf"';
    const found = type ? `has the type ${type}` : "is a union";
    yield [key, `it needs the type ${types.join(" or ")}, and this ${found}. Remove it, ${cure}.`];
  }
  for (const key of ["closed", "title"] as const) {
    if (shape[key] && !shape.fields) yield [key, 'the object has no "fields". Add them.'];
  }
  const [first, second] = (["enum", "const", "above"] as const).filter((key) => key in shape);
  if (second) yield [second, `it cannot go with "${first}". Remove one of the two.`];

  const listed = shape.enum ? "enum" : "const";
  for (const [index, choice] of (choicesOf(shape) ?? []).entries()) {
    const quoted = JSON.stringify(choice);
    if (!fits(choice, { type })) {
      yield [listed, `${quoted} is not of type ${type}. Change the value or the type.`];
    }
    if (typeof choice === "number" && Math.abs(choice) > Number.MAX_SAFE_INTEGER) {
      yield [listed, `${quoted} is too large for JavaScript to declare. Use a string.`];
    }
    if (choicesOf(shape)?.indexOf(choice) !== index) {
      yield [listed, `${quoted} is listed twice. Remove one.`];
    }
  }
  if (shape.default === null && shape.nullable === false) {
    yield ["nullable", "it is false, but the default is null. Remove one of the two."];
  }
  if (shape.default !== undefined && !fits(shape.default, shape)) {
    const quoted = JSON.stringify(shape.default);
    yield ["default", `${quoted} does not fit the field. It must be ${describeShape(shape)}.`];
  }
}

/** The ways in which the fields of one tool, or of an output, cannot be declared. */
export function* fieldProblems(fields: Fields): Generator<Problem> {
  const titled = new Map<string, unknown>();
  for (const [name, field] of Object.entries(fields)) {
    for (const [shape, path] of shapesIn(field, [name])) {
      for (const [key, message] of contradictions(shape)) yield { path: [...path, key], message };
      if (shape.title === undefined) continue;
      const model = [shape.fields, shape.closed === true];
      if (!isDeepStrictEqual(titled.get(shape.title) ?? model, model)) {
        const cure = 'Give both the same "fields" and "closed", or change one title.';
        const message = `a different object already has the title "${shape.title}". ${cure}`;
        yield { path: [...path, "title"], message };
      }
      titled.set(shape.title, model);
    }
  }
}
