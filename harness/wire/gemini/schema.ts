import { isRecord, type JsonObject } from "../../base/json.ts";
import { camelCase, enumName, fieldsOf, listOf } from "./proto-json.ts";

// `parameters` and `responseSchema` hold a Schema: Gemini's own subset of OpenAPI's.

const TYPES = "TYPE_UNSPECIFIED STRING NUMBER INTEGER BOOLEAN ARRAY OBJECT NULL".split(" ");
const COUNTS = ["Items", "Properties", "Length"].flatMap((what) => [`min${what}`, `max${what}`]);
const KEYWORDS = new Set([
  ...["type", "format", "title", "description", "nullable", "enum", "example", "default"],
  ...["items", "properties", "required", "propertyOrdering", "anyOf"],
  ...["minimum", "maximum", "pattern", ...COUNTS],
]);

const entriesOf = (value: unknown) => Object.entries(isRecord(value) ? value : {});

const unknownName = (name: string, at: string, why: string) =>
  `Invalid JSON payload received. Unknown name "${name}" at '${at}': ${why}`;

/** What keeps the provider from parsing a Schema, in its words. */
export function* unreadableIn(schema: unknown, at: string): Generator<string> {
  for (const [key, value] of entriesOf(schema)) {
    if (value === null) continue;
    if (!KEYWORDS.has(camelCase(key))) yield unknownName(key, at, "Cannot find field.");
    else if ((key === "type" || key === "items") && Array.isArray(value)) {
      yield unknownName(key, at, "Proto field is not repeating, cannot start list.");
    }
  }
  const { enum: choices, properties, items, anyOf } = fieldsOf(schema);
  for (const [index, choice] of listOf(choices).entries()) {
    if (typeof choice !== "number" && typeof choice !== "boolean") continue;
    yield `Invalid value at '${at}.enum[${index}]' (TYPE_STRING), ${choice}`;
  }
  for (const [index, [, child]] of entriesOf(properties).entries()) {
    yield* unreadableIn(child, `${at}.properties[${index}].value`);
  }
  if (items !== undefined) yield* unreadableIn(items, `${at}.items`);
  for (const [index, child] of listOf(anyOf).entries()) {
    yield* unreadableIn(child, `${at}.any_of[${index}]`);
  }
}

/** The place of each array that does not say what it holds. */
export function* missingItemsIn(schema: unknown, at: string): Generator<string> {
  const { type, properties, items, anyOf } = fieldsOf(schema);
  if (items !== undefined) yield* missingItemsIn(items, `${at}.items`);
  else if (enumName(type, TYPES) === "ARRAY" && anyOf === undefined) yield `${at}.items`;
  for (const [name, child] of entriesOf(properties)) {
    yield* missingItemsIn(child, `${at}.properties[${name}]`);
  }
  for (const [index, child] of listOf(anyOf).entries()) {
    yield* missingItemsIn(child, `${at}.any_of[${index}]`);
  }
}

/** The place of each name in `required` that the properties beside it lack. */
export function* undefinedRequiredIn(schema: unknown, at: string): Generator<string> {
  const { properties, required, items } = fieldsOf(schema);
  if (items !== undefined) yield* undefinedRequiredIn(items, `${at}.items`);
  if (!isRecord(properties)) return;
  for (const [index, name] of listOf(required).entries()) {
    if (typeof name !== "string" || Object.hasOwn(properties, name)) continue;
    yield `${at}.required[${index}]`;
  }
  for (const [name, child] of entriesOf(properties)) {
    yield* undefinedRequiredIn(child, `${at}.properties[${name}]`);
  }
}

/** The JSON Schema that says the same. */
export function toJsonSchema(schema: unknown): JsonObject {
  const { type, nullable, properties, items, anyOf, ...json } = fieldsOf(schema);
  delete json.propertyOrdering;
  const name = enumName(type, TYPES)?.toLowerCase();
  if (name && name !== "type_unspecified") {
    json.type = nullable === true && name !== "null" ? [name, "null"] : name;
  }
  // Protobuf writes 64-bit integers as text, and a Schema does so with the numbers of an enum.
  for (const key of COUNTS) if (key in json) json[key] = Number(json[key]);
  if ("enum" in json) {
    const choices = listOf(json.enum);
    json.enum = name === "integer" || name === "number" ? choices.map(Number) : choices;
  }
  if ("required" in json) json.required = listOf(json.required);
  if (properties !== undefined) {
    const children = entriesOf(properties).map(([key, child]) => [key, toJsonSchema(child)]);
    json.properties = Object.fromEntries(children);
  }
  if (items !== undefined) json.items = toJsonSchema(items);
  if (anyOf !== undefined) {
    const orNull = nullable === true ? [{ type: "null" }] : [];
    json.anyOf = [...listOf(anyOf).map(toJsonSchema), ...orNull];
  }
  return json;
}
