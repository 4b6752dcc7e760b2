import { randomUUID } from "node:crypto";
import { isRecord, tryParseExactJson, type JsonObject } from "../../base/json.ts";
import type { Finish, WireReply } from "../format.ts";
import type { MessagesRequest } from "./request-schema.ts";
import { thinkingBlocks } from "./thinking.ts";
import { renderUsage } from "./usage.ts";

const STOP_REASONS: Record<Finish, string> = {
  stop: "end_turn",
  "tool-calls": "tool_use",
  length: "max_tokens",
  filter: "refusal",
};

/** Only a stream can carry arguments that are not an object. It sends such text as it is. */
function inputOf(text: string, stream: boolean): JsonObject | string {
  const input = tryParseExactJson(text);
  if (isRecord(input)) return input;
  return stream ? text : {};
}

export function renderMessage(request: MessagesRequest, reply: WireReply): JsonObject {
  const { text, calls, finish, refusal, usage } = reply;
  const reason = STOP_REASONS[refusal === undefined ? finish : "filter"];
  // An empty reply has no block. An empty block does come before a call, at times.
  const hasText = text !== null && (text !== "" || calls.length > 0);
  return {
    model: request.model,
    id: `msg_01${randomUUID().replaceAll("-", "").slice(10)}`,
    type: "message",
    role: "assistant",
    content: [
      ...thinkingBlocks(request, reply),
      ...(hasText ? [{ type: "text", text }] : []),
      ...calls.map(({ id, name, arguments: args }) => {
        const input = inputOf(args, request.stream === true);
        return { type: "tool_use", id, name, input, caller: { type: "direct" } };
      }),
    ],
    stop_reason: reason,
    stop_sequence: null,
    stop_details:
      reason === "refusal"
        ? { type: "refusal", category: null, explanation: refusal ?? null }
        : null,
    ...(usage && { usage: renderUsage(usage) }),
  };
}
