import { Refusal } from "../refusal.ts";
import type { Block, MessagesRequest } from "./request-schema.ts";
import { holds, type Turn } from "./turns.ts";
import { generationOf } from "./versions.ts";

const MOST_CACHE_MARKS = 4;
/** From this generation on, a model does not carry on from a reply that the client has begun. */
const NO_PREFILL_FROM = 4.6;
/** No model up to this generation takes a system message among the others. */
const NO_SYSTEM_ROLE_UNTIL = 4.5;

const isEmptyText = (block: Block) => block.type === "text" && block.text === "";

function checkMessages({ model, messages, system }: MessagesRequest): void {
  if (messages.length === 0) throw new Refusal("messages: at least one message is required");
  if (system?.some(isEmptyText)) throw new Refusal("system: text content blocks must be non-empty");
  messages.forEach(({ role, content }, index) => {
    if (role === "system") {
      if ((generationOf(model) ?? Infinity) > NO_SYSTEM_ROLE_UNTIL) return;
      throw new Refusal(
        'messages: Unexpected role "system". The Messages API accepts a top-level `system` parameter, not "system" as an input message role.',
      );
    }
    if (role === "assistant" && index === messages.length - 1 && content.length < 2) return;
    if (content.length === 0) {
      throw new Refusal(
        `messages.${index}: all messages must have non-empty content except for the optional final assistant message`,
      );
    }
    if (content.some(isEmptyText)) {
      throw new Refusal("messages: text content blocks must be non-empty");
    }
  });
}

function checkEnding({ model, messages }: MessagesRequest, last: Turn | undefined): void {
  // A turn that the provider paused, in the middle of its own tools, goes back as it came.
  if (messages.at(-1)?.role !== "assistant" || !last || holds(last, "other")) return;
  if ((generationOf(model) ?? 0) >= NO_PREFILL_FROM) {
    throw new Refusal(
      "This model does not support assistant message prefill. The conversation must end with a user message.",
    );
  }
  const block = last.blocks.at(-1)?.block;
  if (block?.type === "text" && block.text !== block.text.trimEnd()) {
    throw new Refusal("messages: final assistant content cannot end with trailing whitespace");
  }
}

function checkCacheMarks({ tools, system, messages, cache_control: auto }: MessagesRequest): void {
  const blocks = messages
    .flatMap(({ content }) => content)
    .flatMap((block): Block[] =>
      block.type === "tool_result" ? [...(block.content ?? []), block] : [block],
    );
  const marked = [...(tools ?? []), ...(system ?? []), ...blocks].filter((it) => it.cache_control);
  // The request's own mark goes on its last block, which may have one already.
  const count = marked.length + Number(Boolean(auto) && !blocks.at(-1)?.cache_control);
  if (count > MOST_CACHE_MARKS) {
    throw new Refusal(
      `A maximum of ${MOST_CACHE_MARKS} blocks with cache_control may be provided. Found ${count}.`,
    );
  }
}

/** What the provider refuses in a request's messages, apart from their calls and thinking. */
export function checkContent(request: MessagesRequest, turns: Turn[]): void {
  checkMessages(request);
  checkEnding(request, turns.at(-1));
  checkCacheMarks(request);
}
