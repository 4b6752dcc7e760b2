import { describe, expect, it } from "vitest";
import { z } from "zod";
import { lostInSchema } from "../../harness/judge/lost-in-schema.ts";
import { speakTools } from "../../harness/model/speak-tools.ts";
import { offeredTool, type Prompt } from "../../harness/prompt/prompt.ts";
import { argumentProblem, withDefaults } from "../../harness/tools/arguments.ts";
import type { Field, Fields } from "../../harness/tools/field.ts";
import { jsonSchema } from "../../harness/workers/kits/typescript/json-schema.ts";
import { zodSchema } from "../../harness/workers/kits/typescript/zod.ts";
import { scenarioWith } from "../support/files.ts";
import { FIELD_CASES, person, x } from "./field-cases.ts";

const load = (parameters: object, more: object = {}) =>
  scenarioWith({ tools: [{ name: "act", description: "Act.", parameters, returns: "" }], ...more });

const offering = (parameters: Record<string, unknown>): Prompt => ({
  ...{ model: "m", temperature: 0, messages: [], toolChoice: "auto", format: undefined, stop: [] },
  tools: [offeredTool({ name: "act", parameters })],
});

describe.each(FIELD_CASES)("$field", ({ field, good, bad }) => {
  const fields = { x: field };

  it("means the same to the harness, to zod and in JSON Schema", () => {
    const plain = z.fromJSONSchema(jsonSchema(fields));
    const takes = (value: unknown) => [
      !argumentProblem(fields, { x: value }),
      zodSchema(fields).safeParse({ x: value }).success,
      plain.safeParse({ x: value }).success,
    ];
    expect(good.flatMap(takes)).not.toContain(false);
    expect(bad.flatMap(takes)).not.toContain(true);
  });

  it("loads, and is conveyed by both schemas", () => {
    const schemas = [jsonSchema(fields), z.toJSONSchema(zodSchema(fields), { reused: "ref" })];
    expect(schemas.flatMap((each) => lostInSchema(load(fields), offering(each)))).toEqual([]);
  });
});

it("makes one schema object of two fields with one title", () => {
  const fields = { a: x(person), b: x({ type: "array", items: person }) };
  const text = JSON.stringify(z.toJSONSchema(zodSchema(fields), { reused: "ref" }));
  expect(text.match(/"forename":/g)).toHaveLength(1);
});

it("writes the first release's types as it did", () => {
  const fields: Fields = { k: x({ type: "integer", default: 3 }), l: x({ type: "array" }) };
  expect(JSON.stringify(jsonSchema(fields).properties)).toBe(
    '{"k":{"type":"integer","description":"It.","default":3},"l":{"type":"array","description":"It.","items":{"type":"string"}}}',
  );
});

it.each<[Omit<Field, "description">, object, string]>([
  [{ type: "string", enum: ["aa", "bb"] }, { type: "string" }, "the values that x may have"],
  [{ type: "string", nullable: true }, { type: "STRING" }, "that x may be null"],
  [{ anyOf: [{ type: "integer" }, { type: "string" }] }, { type: "string" }, "type integer"],
  [{ type: "array", items: person }, { type: "array", items: { type: "object" } }, "fields of x[]"],
])("finds what a schema leaves out (%#)", (field, sent, lost) => {
  const prompt = offering({ properties: { x: sent } });
  expect(lostInSchema(load({ x: x(field) }), prompt)).toEqual([expect.stringContaining(lost)]);
});

it("keeps a null that is a value, and fills in one that is not", () => {
  const fields = {
    a: x({ type: "integer", default: 3 }),
    b: x({ type: "integer", default: 3, nullable: true }),
  };
  expect(withDefaults(fields, { a: null, b: null })).toEqual({ a: 3, b: null });
});

it("spells out the defaults that a strict schema requires, at any depth", () => {
  const note = x({ type: "string", default: null });
  const scenario = load(
    { note, rows: x({ type: "array", items: { type: "object", fields: { note } } }) },
    { script: [{ calls: [{ tool: "act", args: { rows: [{}] } }] }, { answer: "Done." }] },
  );
  const prompt = offering({
    properties: { rows: { items: { $ref: "#/$defs/Row" } } },
    $defs: { Row: { required: ["note"] } },
  });
  const move = { kind: "calls" as const, calls: scenario.script[0]!.calls!, say: undefined };
  expect(speakTools(scenario, prompt, move).calls[0]!.arguments).toBe('{"rows":[{"note":null}]}');
});

it.each<[object, string]>([
  [{ type: "string", enum: ["a"], default: "b" }, 'x.default: "b" does not fit the field'],
  [{ type: "string", items: { type: "string" } }, "x.items: it needs the type array"],
  [{ type: "integer", enum: [1, "a"] }, 'x.enum: "a" is not of type integer'],
  [{ type: "string", enum: ["a", "a"] }, "listed twice"],
  [{ type: "string", enum: ["a"], const: "a" }, 'x.const: it cannot go with "enum"'],
  [{ type: "string", above: 0 }, "x.above: it needs the type integer or number"],
  [{ type: "integer", above: 0, default: 0 }, "must be of type integer and above 0"],
  [{ type: "object", closed: true }, 'x.closed: the object has no "fields"'],
  [{ type: "string", default: null, nullable: false }, "x.nullable: it is false"],
  [{}, "x.type: it is missing"],
  [{ type: "string", anyOf: [{ type: "string" }, person] }, "x.type: a union has no type"],
  [{ anyOf: [person, { ...person, fields: {} }] }, "x.anyOf[1].title: a different object"],
  [{ type: "array", items: { type: "string", enun: ["a"] } }, 'Did you mean "enum"?'],
])("refuses a definition that contradicts itself (%#)", (field, message) => {
  expect(() => load({ x: x(field) })).toThrow(message);
  expect(() => scenarioWith({ output: { name: "Out", fields: { x: x(field) } } })).toThrow(message);
});

it("still loads what the first release let pass", () => {
  expect(() => load({ x: x({ type: "string", items: "string", default: 1 }) })).not.toThrow();
});
