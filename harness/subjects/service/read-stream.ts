import { createParser, type EventSourceMessage } from "eventsource-parser";
import { isRecord, tryParseJson } from "../../base/json.ts";

/** Fields that name an event, and so are no piece of a longer text. */
const LABEL = /^(type|event|object|role|model|status|id)$|(_id|Id|[rR]eason)$/;

export interface ReadStream {
  /** What the events add up to. */
  text: string;
  /** The data of an error event, which is how a stream fails once its status has gone out. */
  error?: string;
}

function eventsIn(contentType: string, body: string): EventSourceMessage[] | undefined {
  if (/^application\/(x-)?(ndjson|jsonl)/i.test(contentType)) {
    return body.split(/\r?\n/).flatMap((data) => (data.trim() ? { data } : []));
  }
  if (!/^text\/event-stream/i.test(contentType)) return undefined;
  const events: EventSourceMessage[] = [];
  createParser({ onEvent: (event) => events.push(event) }).feed(body.replace(/^\uFEFF/, ""));
  return events.filter(({ data }) => data !== "[DONE]");
}

/** Texts at the same place are joined, and of other values the last one counts. */
function merge(earlier: unknown, later: unknown, key = ""): unknown {
  if (typeof earlier === "string" && typeof later === "string") {
    // A last event often repeats the whole text.
    const repeats = earlier.length > 8 && later.startsWith(earlier);
    return LABEL.test(key) || repeats ? later : earlier + later;
  }
  if (Array.isArray(earlier) && Array.isArray(later)) {
    const length = Math.max(earlier.length, later.length);
    return Array.from({ length }, (_, at) => merge(earlier[at], later[at]));
  }
  if (!isRecord(earlier) || !isRecord(later)) return later ?? earlier;
  const [before, after] = [new Map(Object.entries(earlier)), Object.entries(later)];
  for (const [name, value] of after) before.set(name, merge(before.get(name), value, name));
  return Object.fromEntries(before);
}

function isError({ event, data }: EventSourceMessage): boolean {
  const value = tryParseJson(data);
  return event === "error" || (isRecord(value) && (value.type === "error" || Boolean(value.error)));
}

/** Server-sent events or JSON lines as one reply. Undefined for a body of any other type. */
export function readStream(contentType: string, body: string): ReadStream | undefined {
  const events = eventsIn(contentType, body);
  if (!events) return undefined;
  let words = "";
  let merged: unknown;
  for (const { data } of events.filter((event) => !isError(event))) {
    const value = tryParseJson(data);
    if (isRecord(value)) merged = merge(merged, value);
    else words += typeof value === "string" ? value : data;
  }
  const parts = [words, merged === undefined ? "" : JSON.stringify(merged)];
  return { text: parts.filter(Boolean).join("\n"), error: events.find(isError)?.data };
}
