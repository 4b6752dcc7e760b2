import type { JsonObject } from "../../base/json.ts";
import { unique } from "../../base/lists.ts";
import type { Models } from "../format.ts";
import { Refusal } from "../refusal.ts";

export const DEFAULT_MODEL = "gemini-2.5-flash";

/** NaN for a name that does not say, such as an alias. No generation's own rules hold for that. */
const generationOf = (model: string) => Number(/^gemini-(\d+)/.exec(model)?.[1]);

export const isBeforeGemini3 = (model: string) => generationOf(model) < 3;
export const isGemini3OrLater = (model: string) => generationOf(model) >= 3;

const describe = (id: string) => ({
  name: `models/${id}`,
  version: "001",
  displayName: id,
  inputTokenLimit: 1_048_576,
  outputTokenLimit: 65_536,
  supportedGenerationMethods: ["generateContent"],
});

/** `/v1/models` is left to OpenAI's APIs, which have the same path. */
export function lookUpModels(path: string, { ids, any }: Models): JsonObject | undefined {
  const [isOurs, id] = /^\/v1(?:alpha|beta)\/models(?:\/([^:]+))?$/.exec(path) ?? [];
  if (!isOurs) return undefined;
  const known = unique([DEFAULT_MODEL, ...ids.filter((each) => each.startsWith("gemini-"))]);
  if (id === undefined) return { models: known.map(describe) };
  if (any || known.includes(id)) return describe(id);
  throw new Refusal(`models/${id} is not found.`, {}, 404);
}
