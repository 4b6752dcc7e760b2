import { propertiesOf, unionOf } from "../../base/json-schema.ts";
import { isRecord } from "../../base/json.ts";
import { sum } from "../../base/lists.ts";
import type { Message, OfferedTool } from "../../prompt/prompt.ts";
import type { Reply } from "../../schema/trace.ts";
import { countText } from "../count-text.ts";
import type { TokenCounter } from "../format.ts";

// Gemini's tokenizer is not public. Text is counted with OpenAI's, and the framing is fitted to
// `promptTokenCount` in recorded Gemini 2.5 and 3 exchanges.
const PER_MESSAGE = 1;
const PER_CALL = 7;
const PER_RESULT = 12;
const PER_TOOL = 17;
const PER_PARAMETER = 11;
const PER_DESCRIPTION = 4;
const PER_IMAGE = 258;

/** Gemini gives each digit a token, where OpenAI's tokenizer takes up to three. */
export function textTokens(text: string): number {
  const runs = text.match(/\d{2,}/g) ?? [];
  return countText(text) + sum(runs.map(({ length }) => length - Math.ceil(length / 3)));
}

const callTokens = (calls: Reply["calls"]) =>
  sum(calls.map((call) => PER_CALL + textTokens(call.name) + textTokens(call.arguments)));

function messageTokens({ role, text, calls, images = [], reasoning = [] }: Message): number {
  const words = sum([text, ...reasoning.map((thought) => thought.text)].map(textTokens));
  const framing = role === "tool" ? PER_RESULT : PER_MESSAGE;
  return framing + words + callTokens(calls) + images.length * PER_IMAGE;
}

const descriptionTokens = (text: unknown) =>
  typeof text === "string" && text !== "" ? PER_DESCRIPTION + textTokens(text) : 0;

/** A reference is not followed, so each definition counts once. */
function schemaTokens(schema: unknown): number {
  if (!isRecord(schema)) return 0;
  const { description, enum: choices, items, $defs } = schema;
  const words = [choices].flat().filter((word) => typeof word === "string");
  const inner = [items, ...(unionOf(schema) ?? []), ...Object.values(isRecord($defs) ? $defs : {})];
  const parameters = propertiesOf(schema, {}).map(
    ([name, child]) => PER_PARAMETER + textTokens(name) + schemaTokens(child),
  );
  const parts = [...words.map(textTokens), ...parameters, ...inner.map(schemaTokens)];
  return descriptionTokens(description) + sum(parts);
}

const toolTokens = ({ name, description, parameters }: OfferedTool) =>
  PER_TOOL + textTokens(name) + descriptionTokens(description) + schemaTokens(parameters);

export const geminiTokens: TokenCounter = {
  messages: (messages) => sum(messages.map(messageTokens)),
  // The recordings show no charge for an output schema.
  schemas: ({ tools }) => sum(tools.map(toolTokens)),
  completion: ({ text, calls }) => textTokens(text ?? "") + callTokens(calls),
};
