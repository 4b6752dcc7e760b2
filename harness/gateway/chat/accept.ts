import { checkBody } from "../parse-body.ts";
import type { AcceptedRequest } from "../wire.ts";
import { checkChatRequest } from "./check-request.ts";
import { readChatPrompt } from "./read-prompt.ts";
import { renderCompletion, renderStream } from "./render-reply.ts";
import { chatRequestSchema } from "./request-schema.ts";

/** Takes a Chat Completions request, or throws the provider's refusal. */
export function acceptChat(body: unknown): AcceptedRequest {
  const request = checkBody(chatRequestSchema, body);
  checkChatRequest(request);
  const render = request.stream ? renderStream : renderCompletion;
  return {
    prompt: readChatPrompt(request),
    render: (reply, usage) => render(request, reply, usage),
  };
}
