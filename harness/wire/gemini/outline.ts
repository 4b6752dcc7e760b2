import { asText, isRecord } from "../../base/json.ts";
import type { Outline, Outliner } from "../outline.ts";
import { fieldsOf, listOf } from "./proto-json.ts";

function partText(part: unknown): string {
  const { text, thought, thoughtSignature, functionCall, functionResponse } = fieldsOf(part);
  const signed = thoughtSignature === undefined ? "" : `\nsignature ${asText(thoughtSignature)}`;
  if (isRecord(functionCall)) {
    return `call ${asText(functionCall.name ?? "")} ${asText(functionCall.args ?? {})}${signed}`;
  }
  if (isRecord(functionResponse)) {
    return `response ${asText(functionResponse.name ?? "")} ${asText(functionResponse.response)}`;
  }
  return text === undefined
    ? asText(part)
    : `${thought ? "thought: " : ""}${asText(text)}${signed}`;
}

function outlineContent(content: unknown): Outline["messages"][number] {
  if (!isRecord(content)) return { label: "user", text: asText(content) };
  const text = listOf(content.parts).map(partText).join("\n");
  return { label: asText(content.role ?? "user"), text };
}

function outlineTool(tool: unknown): Outline["tools"] {
  const { functionDeclarations, ...builtIn } = fieldsOf(tool);
  const functions = listOf(functionDeclarations).map((declared) => {
    const { name, ...definition } = isRecord(declared) ? declared : { name: declared };
    return { name: asText(name ?? "tool"), definition };
  });
  const others = Object.entries(builtIn).map(([name, settings]) => {
    return { name, definition: isRecord(settings) ? settings : {} };
  });
  return [...functions, ...others];
}

export const outliner: Outliner = {
  request(body) {
    const { systemInstruction, contents, tools, ...settings } = fieldsOf(body);
    const system = listOf(systemInstruction).map((content) => {
      return { ...outlineContent(content), label: "system" };
    });
    return {
      settings,
      messages: [...system, ...listOf(contents).map(outlineContent)],
      tools: listOf(tools).flatMap(outlineTool),
    };
  },
  envelope: ["modelVersion", "responseId"],
  isNoise: (key) => key.endsWith("TokensDetails"),
};
