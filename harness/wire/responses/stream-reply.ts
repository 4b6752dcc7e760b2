import { recordsIn, type JsonObject } from "../../base/json.ts";
import { fragments, type Frame } from "../response.ts";

type Event = [type: string, fields: JsonObject];

/** Only text can be cut up. Any other value that an edit has put there goes whole. */
function piecesOf(value: unknown): unknown[] {
  if (typeof value === "string") return fragments(value);
  return value === undefined || value === null ? [] : [value];
}

function* callEvents(item: JsonObject, place: JsonObject): Generator<Event> {
  for (const delta of piecesOf(item.arguments))
    yield ["function_call_arguments.delta", { ...place, delta }];
  yield ["function_call_arguments.done", { ...place, name: item.name, arguments: item.arguments }];
}

function* messageEvents(item: JsonObject, place: JsonObject): Generator<Event> {
  for (const [content_index, part] of recordsIn(item.content).entries()) {
    const at = { ...place, content_index };
    const refusal = part.type === "refusal";
    const [kind, field] = refusal ? ["refusal", "refusal"] : ["output_text", "text"];
    const rest = refusal ? {} : { logprobs: [] };
    const hasText = field in part;
    yield ["content_part.added", { ...at, part: hasText ? { ...part, [field]: "" } : part }];
    for (const delta of piecesOf(part[field])) yield [`${kind}.delta`, { ...at, delta, ...rest }];
    if (hasText) yield [`${kind}.done`, { ...at, [field]: part[field], ...rest }];
    yield ["content_part.done", { ...at, part }];
  }
}

function* reasoningEvents(item: JsonObject, place: JsonObject): Generator<Event> {
  for (const [summary_index, part] of recordsIn(item.summary).entries()) {
    const at = { ...place, summary_index };
    yield ["reasoning_summary_part.added", { ...at, part: { ...part, text: "" } }];
    for (const delta of piecesOf(part.text))
      yield ["reasoning_summary_text.delta", { ...at, delta }];
    yield ["reasoning_summary_text.done", { ...at, text: part.text }];
    yield ["reasoning_summary_part.done", { ...at, part }];
  }
}

/** How an item opens, and the events that then fill it. */
function planOf({ type, content }: JsonObject) {
  if (type === "function_call") return { empty: { arguments: "" }, fill: callEvents };
  if (type === "reasoning") return { empty: { summary: [] }, fill: reasoningEvents };
  // Content that no event would fill is there from the start.
  return { empty: Array.isArray(content) ? { content: [] } : {}, fill: messageEvents };
}

function* events(response: JsonObject): Generator<Event> {
  const begun = {
    ...response,
    status: "in_progress",
    completed_at: null,
    error: null,
    incomplete_details: null,
    output: [],
    usage: undefined,
  };
  yield ["created", { response: begun }];
  yield ["in_progress", { response: begun }];
  for (const [output_index, item] of recordsIn(response.output).entries()) {
    const { empty, fill } = planOf(item);
    const status = "status" in item && { status: "in_progress" };
    yield ["output_item.added", { output_index, item: { ...item, ...status, ...empty } }];
    yield* fill(item, { item_id: item.id, output_index });
    yield ["output_item.done", { output_index, item }];
  }
  const { status } = response;
  yield [status === "incomplete" || status === "failed" ? status : "completed", { response }];
}

/** The events that would have streamed a response. Unlike Chat Completions, no [DONE] follows. */
export function streamResponse(response: JsonObject): Frame[] {
  return [...events(response)].map(([name, fields], sequence_number) => {
    const type = `response.${name}`;
    return { event: type, data: { type, ...fields, sequence_number } };
  });
}
