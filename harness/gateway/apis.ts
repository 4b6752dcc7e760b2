import { acceptChat } from "./chat/accept.ts";
import { Refusal } from "./provider-error.ts";
import { acceptResponses } from "./responses/accept.ts";
import { ResponseStore } from "./responses/store.ts";
import type { AcceptedRequest } from "./wire.ts";

/** Takes a request to a model endpoint, or throws the provider's refusal. */
export type Accept = (path: string, body: unknown) => AcceptedRequest;

/** The model endpoints of one trial. They hold state, since a request can refer to a stored reply. */
export function createApis(): Accept {
  const store = new ResponseStore();
  return (path, body) => {
    if (path === "/v1/chat/completions") return acceptChat(body);
    if (path === "/v1/responses") return acceptResponses(body, store);
    throw new Refusal(`Invalid URL (POST ${path})`, {}, 404);
  };
}
