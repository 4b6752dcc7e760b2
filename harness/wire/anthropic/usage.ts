import { isRecord, type JsonObject } from "../../base/json.ts";
import { sum } from "../../base/lists.ts";
import type { Usage } from "../../schema/vocabulary.ts";
import { usageFrom } from "../response.ts";

/** `input_tokens` leaves out what was written to the cache or read from it. */
export const INPUT_COUNTS = [
  "input_tokens",
  "cache_creation_input_tokens",
  "cache_read_input_tokens",
];

export function renderUsage({ promptTokens, completionTokens }: Usage): JsonObject {
  return {
    input_tokens: promptTokens,
    cache_creation_input_tokens: 0,
    cache_read_input_tokens: 0,
    cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 },
    output_tokens: completionTokens,
    service_tier: "standard",
    inference_geo: "not_available",
  };
}

/** A stream's counts are running totals, and its last event may leave out those of the input. */
export function usageIn(body: JsonObject, earlier?: Usage): Usage | undefined {
  const { usage } = isRecord(body.message) ? body.message : body;
  if (!isRecord(usage)) return undefined;
  const counts = INPUT_COUNTS.map((name) => usage[name]).filter((n) => typeof n === "number");
  const input = Math.max(sum(counts), earlier?.promptTokens ?? 0);
  return usageFrom(counts.length > 0 || earlier ? input : undefined, usage.output_tokens);
}
