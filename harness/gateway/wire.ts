import type { Reply } from "../results/trace-schema.ts";
import type { Usage } from "../results/vocabulary.ts";
import type { Prompt } from "./prompt.ts";

/** One server-sent event. `data` that is a string goes out as it is. */
export interface Frame {
  event?: string;
  data: unknown;
}

/** A reply before it becomes bytes. */
export type Payload = { json: unknown } | { frames: Frame[] };

/** An HTTP response, ready to send. */
export interface WireResponse {
  status: number;
  headers: Record<string, string>;
  chunks: string[];
  streamed: boolean;
}

/** A request that passed the provider's checks, and the way to answer it in its own API. */
export interface AcceptedRequest {
  prompt: Prompt;
  render(reply: Reply, usage: Usage): Payload;
}

function encodeFrame({ event, data }: Frame): string {
  const text = typeof data === "string" ? data : JSON.stringify(data);
  return `${event ? `event: ${event}\n` : ""}data: ${text}\n\n`;
}

export function toWire(payload: Payload, status = 200): WireResponse {
  const streamed = "frames" in payload;
  return {
    status,
    streamed,
    headers: { "content-type": streamed ? "text/event-stream; charset=utf-8" : "application/json" },
    chunks: streamed ? payload.frames.map(encodeFrame) : [JSON.stringify(payload.json)],
  };
}

/** Cuts text into the word-sized pieces of a stream, never inside a character. */
export function fragments(text: string): string[] {
  return text.match(/\s*[\p{L}\p{N}]{1,12}|\s*[^\s\p{L}\p{N}]{1,4}|\s+/gu) ?? [];
}
