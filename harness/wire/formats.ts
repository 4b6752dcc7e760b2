import { discover } from "../base/discover.ts";
import type { JsonObject } from "../base/json.ts";
import { unique } from "../base/lists.ts";
import { unknownId } from "../input/suggest.ts";
import { FIRST_API, modeOf, type Mode } from "../schema/mode.ts";
import type { Models, WireFormat } from "./format.ts";
import { unknownPath } from "./refusal.ts";

/** A wire format, with the name of its folder. */
export interface Api extends WireFormat {
  id: string;
}

const found = await discover<{ format: WireFormat }>("wire");

export const apis: readonly Api[] = found
  .map(([id, { format }]) => ({ ...format, id }))
  .sort((a, b) => Number(b.id === FIRST_API) - Number(a.id === FIRST_API));

export const apiIds = apis.map(({ id }) => id);

export const DEFAULT_PROVIDER = "openai";

/** The providers that a scenario can stand for. */
export const providerIds = unique(apis.flatMap(({ providers = [] }) => providers));

/** Every API, not streamed and streamed. */
export const allModes: Mode[] = apiIds.flatMap((api) =>
  [false, true].map((stream) => modeOf({ api, stream })),
);

export function apiNamed(id: string): Api {
  const api = apis.find((each) => each.id === id);
  if (!api) throw unknownId("API", id, apiIds);
  return api;
}

export const apiAt = (path: string): Api | undefined => apis.find((api) => api.matches(path));

export const apiCountingAt = (path: string): Api | undefined =>
  apis.find(({ counting }) => counting?.matches(path));

/** The API in whose shape a path's errors are written. */
export const apiOrFirst = (path: string): Api =>
  apiAt(path) ?? apiCountingAt(path) ?? apiNamed(FIRST_API);

/** The reply to a GET request. */
export function lookUp(path: string, models: Models): JsonObject {
  for (const api of apis) {
    const found = api.lookUp?.(path, models);
    if (found) return found;
  }
  throw unknownPath("GET", path);
}
