import { retry } from "@genkit-ai/middleware";

export const pluginOptions = {
  // fix: native-fetch
  fetch: globalThis.fetch,
};

// fix: retry-unreadable-replies
// For generate's `use`. Not for generateStream, where a second try would repeat the text.
// With no statuses, it leaves HTTP errors to the client's own retries.
export const middleware = [retry({ statuses: [], maxRetries: 1 })];
