import type { Field, Shape } from "../../harness/tools/field.ts";

export const x = (field: Omit<Field, "description">): Field => ({ ...field, description: "It." });

export const person: Shape = {
  type: "object",
  title: "Person",
  closed: true,
  fields: { forename: x({ type: "string" }) },
};

/** Each parameter type, with values that it takes and values that it does not. */
export const FIELD_CASES: { field: Field; good: unknown[]; bad: unknown[] }[] = [
  { field: x({ type: "string", enum: ["aa", "bb"] }), good: ["bb"], bad: ["cc", null] },
  { field: x({ type: "integer", enum: [1, 2] }), good: [2], bad: [3] },
  { field: x({ type: "string", const: "aa" }), good: ["aa"], bad: ["bb"] },
  { field: x({ type: "string", nullable: true }), good: ["a", null], bad: [1] },
  { field: x({ type: "string", enum: ["aa"], default: null }), good: ["aa", null], bad: ["b"] },
  { field: x({ type: "number", above: 0 }), good: [0.5], bad: [0] },
  { field: x({ anyOf: [{ type: "integer" }, person] }), good: [1, { forename: "A" }], bad: ["a"] },
  {
    field: x({ type: "array", items: { ...person, description: "One." } }),
    good: [[], [{ forename: "A" }]],
    bad: [[{}], [{ forename: "A", more: 1 }]],
  },
];
