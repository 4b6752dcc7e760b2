import { exactJson } from "../base/exact-integer.ts";
import type { JsonObject } from "../base/json.ts";
import type { Usage } from "../schema/vocabulary.ts";
import type { AcceptedRequest, ProviderError, WireFormat } from "./format.ts";

/** One server-sent event. `data` that is a string goes out as it is. */
export interface Frame {
  event?: string;
  data: unknown;
  /** A line feed, unless given. */
  lineEnd?: string;
}

/** An HTTP response, ready to send. */
export interface WireResponse {
  status: number;
  headers: Record<string, string>;
  chunks: string[];
  streamed: boolean;
  stop?: Stop;
  paceSeconds?: number;
  /** The body goes out compressed, or in packets that end inside its characters. */
  packing?: "gzip" | "split";
}

/** Where a response breaks off, and how. */
export interface Stop {
  /** Before the headers, or at this share of the body. */
  at: "start" | number;
  then: "hang" | "reset" | "drop" | "end";
  /** Seconds between the comments that are sent while it hangs. */
  keepAlive?: number;
}

export function encodeFrame({ event, data, lineEnd = "\n" }: Frame): string {
  const text = typeof data === "string" ? data : exactJson(data);
  return `${event ? `event: ${event}${lineEnd}` : ""}data: ${text}${lineEnd}${lineEnd}`;
}

export function jsonResponse(json: unknown, status = 200): WireResponse {
  const headers = { "content-type": "application/json" };
  return { status, headers, streamed: false, chunks: [exactJson(json)] };
}

export function errorResponse(format: WireFormat, error: ProviderError): WireResponse {
  const { status, body } = format.error(error);
  return jsonResponse(body, status);
}

export function replyResponse(request: AcceptedRequest, body: JsonObject): WireResponse {
  if (!request.stream) return jsonResponse(request.wrap?.(body) ?? body);
  const headers = { "content-type": "text/event-stream; charset=utf-8" };
  return { status: 200, headers, streamed: true, chunks: request.frames(body).map(encodeFrame) };
}

/** Cuts text into the word-sized pieces of a stream, never inside a character. */
export function fragments(text: string): string[] {
  return text.match(/\s*[\p{L}\p{N}]{1,12}|\s*[^\s\p{L}\p{N}]{1,4}|\s+/gu) ?? [];
}

export function usageFrom(promptTokens: unknown, completionTokens: unknown): Usage | undefined {
  const known = typeof promptTokens === "number" && typeof completionTokens === "number";
  return known ? { promptTokens, completionTokens } : undefined;
}
