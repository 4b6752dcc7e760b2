import { acceptChat } from "./chat/accept.ts";
import type { AcceptedRequest } from "./wire.ts";

/** The model endpoints, by path. */
export const apis: Record<string, (body: unknown) => AcceptedRequest> = {
  "/v1/chat/completions": acceptChat,
};
