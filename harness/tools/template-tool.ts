import { exactJson } from "../base/exact-integer.ts";
import { asText } from "../base/json.ts";
import type { Tool, ToolDefinition } from "./definition.ts";
import { expandText } from "./long-text.ts";
import { plainValue } from "./native-value.ts";

/** Replaces each `{name}` that `values` has, and leaves other braces alone. */
export function fillTemplate(template: string, values: Record<string, unknown>): string {
  return template.replace(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? asText(values[name]) : whole,
  );
}

export function templateTool({ returns, ...spec }: ToolDefinition): Tool {
  const { image, value } = spec;
  if (image) return { ...spec, run: () => image.base64 };
  if (value !== undefined) return { ...spec, run: () => exactJson(plainValue(value)) };
  if (typeof returns === "string" || Array.isArray(returns)) {
    return { ...spec, run: (args) => fillTemplate(expandText(returns), args) };
  }
  return { ...spec, returnsObject: true, run: () => asText(returns) };
}
