import { asText, isRecord } from "../../base/json.ts";
import type { Outline, Outliner } from "../outline.ts";

function blockText(block: unknown): string {
  if (!isRecord(block)) return asText(block);
  const { type, text, thinking, name = "", input, content, cache_control: mark } = block;
  const marked = (line: string) => (mark ? `${line}\ncache_control: ${asText(mark)}` : line);
  if (type === "text") return marked(text === "" ? "(an empty text block)" : asText(text));
  if (type === "thinking") return `thinking: ${asText(thinking)}`;
  if (type === "tool_use") return marked(`call ${asText(name)} ${asText(input)}`);
  if (type !== "tool_result") return asText(block);
  return marked(`${block.is_error ? "error result" : "result"}: ${contentText(content)}`);
}

const contentText = (content: unknown): string => [content ?? []].flat().map(blockText).join("\n");

function outlineMessage(message: unknown): Outline["messages"][number] {
  if (!isRecord(message)) return { label: "user", text: asText(message) };
  return { label: asText(message.role ?? "item"), text: contentText(message.content) };
}

export const outliner: Outliner = {
  request: ({ system, messages, tools, ...settings }) => ({
    settings,
    messages: [system ? [{ role: "system", content: system }] : [], messages ?? []]
      .flat()
      .map(outlineMessage),
    tools: [tools ?? []].flat().map((tool) => {
      const { name, ...definition } = isRecord(tool) ? tool : { name: tool };
      return { name: asText(name ?? "tool"), definition };
    }),
  }),
  envelope: ["id", "model", "request_id"],
  isNoise: (key, value) =>
    ["caller", "cache_creation", "service_tier", "inference_geo"].includes(key) ||
    (value === null && (key === "stop_sequence" || key === "stop_details")),
};
