import { alternativesOf, alternativesUnder, typesOf, type Schema } from "../base/json-schema.ts";
import { asText } from "../base/json.ts";
import { textOf, type Prompt } from "../prompt/prompt.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { choicesOf, isBasic, itemsOf, type Shape } from "../tools/field.ts";

// Frameworks and providers write one schema in many ways, so this asks only what the model can
// learn: the types, choices and nested fields. A bound or a closed object may go unsaid.

interface Offer {
  /** The tool's schema. A code agent has none. */
  root: Schema | undefined;
  /** All that is said of the tool in words. */
  prose: string;
}

const typesIn = (schemas: Schema[]) =>
  schemas.flatMap(typesOf).map((type) => String(type).toLowerCase());

const valuesIn = (schemas: Schema[]) =>
  schemas.flatMap((each): unknown[] => ("const" in each ? [each.const] : [each.enum ?? []].flat()));

function* lostOf(shape: Shape, schemas: Schema[], place: string, offer: Offer): Generator<string> {
  const { root = {}, prose } = offer;
  const words = `${prose}\n${schemas.map(({ description }) => asText(description)).join("\n")}`;
  const isSaid = (word: string) => new RegExp(`\\b${word.replace(/\W/g, ".")}\\b`).test(words);
  const types = typesIn(schemas);
  const choices = choicesOf(shape)?.map(String);

  for (const member of shape.anyOf ?? []) yield* lostOf(member, schemas, place, offer);
  if (choices) {
    const sent = valuesIn(schemas).map(String);
    const isTold = (choice: string) => sent.includes(choice) || isSaid(choice);
    if (!choices.every(isTold)) yield `the values that ${place} may have`;
  } else if (offer.root && shape.type) {
    const fitting = shape.type === "integer" ? ["integer", "number"] : [shape.type];
    if (!fitting.some((type) => types.includes(type))) {
      yield `that ${place} may be of type ${shape.type}`;
    }
  }
  if (offer.root && shape.nullable) {
    const isTold =
      types.includes("null") ||
      schemas.some(({ nullable }) => nullable === true) ||
      valuesIn(schemas).includes(null);
    if (!isTold) yield `that ${place} may be null`;
  }
  if (shape.type === "array") {
    yield* lostOf(itemsOf(shape), alternativesUnder(schemas, null, root), `${place}[]`, offer);
  }
  for (const [name, field] of Object.entries(shape.fields ?? {})) {
    const inner = alternativesUnder(schemas, name, root);
    if (inner.length > 0) yield* lostOf(field, inner, `${place}.${name}`, offer);
    else if (!isSaid(name)) yield `the fields of ${place}`;
  }
}

/** What a request does not tell the model of the enums, unions and nested fields of the tools. */
export function lostInSchema({ tools, task }: Scenario, prompt: Prompt): string[] {
  const lost = tools.flatMap(({ name: tool, parameters }) => {
    const offered = prompt.tools.find(({ name }) => name === tool);
    const root = offered?.parameters;
    const prose = `${textOf(prompt.messages).replaceAll(task, "")}\n${offered?.description ?? ""}`;
    return Object.entries(parameters).flatMap(([name, field]) => {
      if (isBasic(field)) return [];
      const schemas = root ? alternativesUnder(alternativesOf(root, root), name, root) : [];
      if (root && schemas.length === 0) return `of the parameter ${name}`;
      return [...lostOf(field, schemas, name, { root, prose })];
    });
  });
  return [...new Set(lost)];
}
