import type { JsonObject } from "../base/json.ts";
import type { RawRequest } from "./endpoints.ts";
import { apiCountingAt } from "./formats.ts";
import { parseJsonBody } from "./parse-body.ts";

/**
 * The reply to a request that asks only for a prompt's size, which is no call to the model.
 * Undefined for any other request.
 */
export function countTokens({ path, headers = {}, text }: RawRequest): JsonObject | undefined {
  const api = apiCountingAt(path);
  if (!api?.counting) return undefined;
  const request = api.counting.modelRequest(path, parseJsonBody(text));
  const { prompt } = api.open(null)({ ...request, query: "", headers });
  return api.counting.reply(api.tokens.messages(prompt.messages) + api.tokens.schemas(prompt));
}
