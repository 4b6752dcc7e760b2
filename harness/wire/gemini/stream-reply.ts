import { isRecord, recordsIn, type JsonObject } from "../../base/json.ts";
import { fragments, type Frame } from "../response.ts";
import { isGemini3OrLater } from "./models.ts";
import { usageSoFar } from "./usage.ts";

// A scenario may have edited the response in any way, so nothing in it is taken for granted.

export const frameOf = (data: JsonObject): Frame => ({ data, lineEnd: "\r\n" });

const isCall = (part: unknown) => isRecord(part) && "functionCall" in part;

/** Only text is cut up. What else its part holds comes with the last piece. */
function piecesOf(part: unknown): unknown[] {
  if (!isRecord(part) || typeof part.text !== "string" || part.text === "") return [part];
  const texts = fragments(part.text);
  const kind = "thought" in part && { thought: part.thought };
  return texts.map((text, at) => (at < texts.length - 1 ? { text, ...kind } : { ...part, text }));
}

/** Before Gemini 3, parallel calls share an event, and the last event of content ends the reply. */
function olderEvents(pieces: unknown[]): unknown[][] {
  const events: unknown[][] = [];
  for (const piece of pieces) {
    const last = events.at(-1);
    if (last && isCall(piece) && isCall(last[0])) last.push(piece);
    else events.push([piece]);
  }
  return events;
}

/** Gemini 3 ends with an event of empty text, which holds the signature of a reply in words. */
function newerEvents(pieces: unknown[]): unknown[][] {
  const events = pieces.map((piece) => [piece]);
  const last = pieces.at(-1);
  if (!isRecord(last) || typeof last.text !== "string") return [...events, [{ text: "" }]];
  if (last.text === "") return events;
  const { thoughtSignature, ...unsigned } = last;
  const closing = { text: "", ...(thoughtSignature !== undefined && { thoughtSignature }) };
  return [...events.slice(0, -1), [unsigned], [closing]];
}

function splitCandidate(candidate: JsonObject, model: string): JsonObject[] {
  const { content, index } = candidate;
  if (!isRecord(content) || !Array.isArray(content.parts) || content.parts.length === 0) {
    return [candidate];
  }
  const pieces = content.parts.flatMap(piecesOf);
  const events = isGemini3OrLater(model) ? newerEvents(pieces) : olderEvents(pieces);
  // The other fields of a candidate come with its finish reason.
  return events.map((parts, at) => ({
    ...(at === events.length - 1 ? candidate : index !== undefined && { index }),
    content: { ...content, parts },
  }));
}

/** The events that would have streamed a response. Each is a response with only the new parts. */
export function streamResponse(response: JsonObject, model: string): Frame[] {
  const steps = recordsIn(response.candidates).flatMap((each) => splitCandidate(each, model));
  if (steps.length === 0) return [frameOf(response)];
  return steps.map((candidate, at) => {
    const usageMetadata = usageSoFar(response.usageMetadata, (at + 1) / steps.length);
    const usage = usageMetadata !== undefined && { usageMetadata };
    return frameOf({ ...response, candidates: [candidate], ...usage });
  });
}

/** A blocked prompt ends its stream with no candidate. */
export function isFinish({ data }: Frame): boolean {
  if (!isRecord(data)) return false;
  const candidates = recordsIn(data.candidates);
  return candidates.length === 0 || candidates.some(({ finishReason }) => finishReason != null);
}
