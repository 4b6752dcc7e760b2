import { asText, isRecord } from "../../base/json.ts";
import {
  offeredTool,
  type Image,
  type Message,
  type Prompt,
  type Reasoning,
} from "../../prompt/prompt.ts";
import type { Block, MessagesRequest, RequestMessage } from "./request-schema.ts";

/** The words in a block of another type, such as a document or the result of a server tool. */
function wordsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  if (!isRecord(value)) return [];
  const { type, title, text, content, source, data } = value;
  return [title, text, content, source, type === "text" && data].flatMap(wordsIn);
}

function textsIn(block: Block): string[] {
  if (block.type === "text") return [block.text];
  return block.type === "other" ? wordsIn(block.rest) : [];
}

function imagesIn(block: Block): Image[] {
  if (block.type !== "image") return [];
  const { url, file_id: file, media_type: type, data } = block.source;
  return [{ url: asText(url ?? file ?? `data:${asText(type)};base64,${asText(data)}`) }];
}

function reasoningIn(block: Block): Reasoning[] {
  if (block.type === "thinking") return [{ text: block.thinking, signature: block.signature }];
  return block.type === "redacted_thinking" ? [{ text: "", signature: block.data }] : [];
}

const unlessEmpty = <T>(list: T[]) => (list.length > 0 ? list : undefined);

function messageOf(role: Message["role"], blocks: Block[]): Message {
  return {
    role,
    text: blocks.flatMap(textsIn).join("\n"),
    calls: blocks.flatMap((block) =>
      block.type === "tool_use"
        ? { id: block.id, name: block.name, arguments: JSON.stringify(block.input) }
        : [],
    ),
    reasoning: unlessEmpty(blocks.flatMap(reasoningIn)),
    images: unlessEmpty(blocks.flatMap(imagesIn)),
  };
}

/** Each result is a message of its own, as in the other APIs. */
function readMessage({ role, content }: RequestMessage): Message[] {
  const results = content.flatMap((block) =>
    block.type === "tool_result"
      ? { ...messageOf("tool", block.content ?? []), callId: block.tool_use_id }
      : [],
  );
  const onlyResults = results.length > 0 && results.length === content.length;
  return onlyResults ? results : [...results, messageOf(role, content)];
}

/** The model's messages that follow each other are one turn, whose results come together. */
function joinReplies(messages: Message[]): Message[] {
  const joined: Message[] = [];
  for (const message of messages) {
    const last = joined.at(-1);
    if (message.role !== "assistant" || last?.role !== "assistant") joined.push(message);
    else {
      // Appended, since a join would copy all the earlier text for each message.
      last.text += last.text && message.text ? `\n${message.text}` : message.text;
      for (const call of message.calls) last.calls.push(call);
      for (const each of message.reasoning ?? []) (last.reasoning ??= []).push(each);
    }
  }
  return joined;
}

function readToolChoice({ tool_choice: choice }: MessagesRequest): Prompt["toolChoice"] {
  if (choice?.type === "tool") return { name: choice.name };
  return choice?.type === "any" ? "required" : (choice?.type ?? "auto");
}

export function readMessagesPrompt(request: MessagesRequest): Prompt {
  const { system, messages, tools } = request;
  const schema = (request.output_config?.format ?? request.output_format)?.schema;
  return {
    model: request.model,
    temperature: request.temperature ?? undefined,
    messages: [
      ...(system?.length ? [messageOf("system", system)] : []),
      ...joinReplies(messages.flatMap(readMessage)),
    ],
    tools: (tools ?? []).flatMap((tool) =>
      tool.type === "custom" ? offeredTool({ ...tool, parameters: tool.input_schema }) : [],
    ),
    toolChoice: readToolChoice(request),
    // This API always holds the reply to the schema.
    format: schema ? { type: "json_schema", schema, strict: true } : undefined,
    stop: request.stop_sequences ?? [],
  };
}
