import { asText, isRecord } from "../../base/json.ts";

// A response has to be an object, so clients wrap a tool's text in one, each under its own key.

/** Any other key may be the tool's own, and `error` tells the model something. Those stay. */
const WRAPPER = /^(result|output|content|response|return_?value)$/i;

const isTextPart = (part: unknown): part is { text: string } =>
  isRecord(part) &&
  typeof part.text === "string" &&
  Object.keys(part).every((key) => key === "text" || key === "type");

function textIn(value: unknown): string | undefined {
  if (typeof value === "string" || value === null) return asText(value);
  if (!Array.isArray(value) || value.length === 0 || !value.every(isTextPart)) return undefined;
  return value.map(({ text }) => text).join("\n");
}

/** A function's response as text. What stays wrapped is JSON, in which a result can still be read. */
export function readResult(name: string | undefined, response: unknown): string {
  if (!isRecord(response)) return asText(response ?? "");
  const fields = Object.entries(response);
  const [only, ...others] = fields.filter(([key, value]) => key !== "name" || value !== name);
  if (!only || others.length > 0 || !WRAPPER.test(only[0])) return asText(response);
  const isNamed = fields.length > 1;
  return textIn(only[1]) ?? asText(isNamed ? only[1] : response);
}
