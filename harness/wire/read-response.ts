import { createParser } from "eventsource-parser";
import { recordsIn, tryParseJson, type JsonObject } from "../base/json.ts";
import type { Usage } from "../schema/vocabulary.ts";
import type { WireFormat } from "./format.ts";

/** The JSON objects of a response: its whole body, or each event of its stream. */
export function objectsIn(body: string): JsonObject[] {
  const whole = tryParseJson(body);
  if (whole !== undefined) return recordsIn([whole].flat());
  const events: unknown[] = [];
  // The blank line closes a last event that the server left open.
  createParser({ onEvent: ({ data }) => events.push(tryParseJson(data)) }).feed(`${body}\n\n`);
  return recordsIn(events);
}

/** What a provider's response says of itself, streamed or not. */
export function readResponse(format: WireFormat, body: string) {
  const objects = objectsIn(body);
  return {
    // Some providers give a running total in every event, and some spread it over several.
    usage: objects.reduce<Usage | undefined>(
      (earlier, each) => format.usageIn(each, earlier) ?? earlier,
      undefined,
    ),
    error: objects.map((each) => format.errorIn(each)).find(Boolean),
    isJson: objects.length > 0,
  };
}
