import type { Adapter } from "../workers/adapter.ts";

export interface Framework {
  adapter: Adapter;
  /** Absent if the request does not show it. */
  version: string | undefined;
}

/** The framework that a request shows, by the manifests. Undefined if it shows none, or several. */
export function recognise(
  request: { userAgent: string; prompt: string },
  adapters: Adapter[],
): Framework | undefined {
  const found = adapters.flatMap((adapter) => {
    const matches = adapter.manifest.recognisedBy.flatMap(({ userAgent = "", prompt = "" }) => {
      const match = new RegExp(userAgent).exec(request.userAgent);
      return match && new RegExp(prompt).test(request.prompt) ? [match] : [];
    });
    const version = matches.map(({ groups }) => groups?.version).find(Boolean);
    return matches.length > 0 ? { adapter, version } : [];
  });
  // A framework that is built on another shows both, and the request does not say which is on top.
  return found.length === 1 ? found[0] : undefined;
}
