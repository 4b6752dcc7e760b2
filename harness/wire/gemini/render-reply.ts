import { randomBytes } from "node:crypto";
import { isRecord, tryParseExactJson, type JsonObject } from "../../base/json.ts";
import type { Finish, WireReply } from "../format.ts";
import { isGemini3OrLater } from "./models.ts";
import type { GeminiRequest } from "./request-schema.ts";
import { renderUsage } from "./usage.ts";

const MOST_CANDIDATES = 8;

const FINISH_REASONS: Record<Finish, string> = {
  stop: "STOP",
  "tool-calls": "STOP",
  length: "MAX_TOKENS",
  filter: "SAFETY",
};

function renderParts(reply: WireReply, signature: string | undefined): JsonObject[] {
  const { text, reasoning, setsCallIds } = reply;
  const said: JsonObject[] = text === null ? [] : [{ text }];
  const calls = reply.calls.map(({ id, name, arguments: json }): JsonObject => {
    const args = tryParseExactJson(json);
    return { functionCall: { name, args: isRecord(args) ? args : {}, ...(setsCallIds && { id }) } };
  });
  const bearer = calls[0] ?? said[0];
  if (bearer && signature) bearer.thoughtSignature = signature;
  return [...(reasoning ? [{ text: reasoning.text, thought: true }] : []), ...said, ...calls];
}

function renderEnding({ finish, refusal, calls }: WireReply): JsonObject {
  // The API has no field for a refusal, so it is a blocked reply with the words as the reason.
  if (refusal !== undefined) return { finishReason: "PROHIBITED_CONTENT", finishMessage: refusal };
  const finishReason = FINISH_REASONS[finish];
  if (finish === "filter") {
    const rating = { category: "HARM_CATEGORY_DANGEROUS_CONTENT", probability: "HIGH" };
    return { finishReason, safetyRatings: [{ ...rating, blocked: true }] };
  }
  if (calls.length === 0 || finish === "length") return { finishReason };
  return { finishReason, finishMessage: "Model generated function call(s)." };
}

function renderCandidate(reply: WireReply, signature: string | undefined, index: number) {
  const parts = renderParts(reply, signature);
  const isBlocked = reply.finish === "filter" || reply.refusal !== undefined;
  const empty = isBlocked ? {} : { role: "model" };
  const content = parts.length > 0 ? { parts, role: "model" } : empty;
  return { content, ...renderEnding(reply), index };
}

export function renderResponse(
  request: GeminiRequest,
  model: string,
  reply: WireReply,
  nextSignature: string,
): JsonObject {
  const { reasoning, usage } = reply;
  // An older model signs only what it has thought about.
  const signs = isGemini3OrLater(model) || reasoning !== undefined;
  const signature = signs ? (reasoning?.signature ?? nextSignature) : undefined;
  const asked = request.generationConfig?.candidateCount ?? 1;
  const length = Math.max(1, Math.min(asked, MOST_CANDIDATES));
  return {
    candidates: Array.from({ length }, (_, index) => renderCandidate(reply, signature, index)),
    ...(usage && { usageMetadata: renderUsage(usage, reasoning?.text) }),
    modelVersion: model,
    responseId: randomBytes(17).toString("base64url"),
  };
}
