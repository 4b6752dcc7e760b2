import { LRUCache } from "lru-cache";
import { hashOf } from "../../base/hash.ts";
import type { JsonObject } from "../../base/json.ts";
import type { WireReply } from "../format.ts";
import { Refusal } from "../refusal.ts";
import { forcesTool } from "./check-settings.ts";
import type { MessagesRequest } from "./request-schema.ts";
import { holds, type Turn } from "./turns.ts";

export const thinks = ({ thinking }: MessagesRequest) =>
  thinking?.type === "enabled" || thinking?.type === "adaptive";

/** The block that opens a reply, if the request or the scenario has the model think. */
export function thinkingBlocks(request: MessagesRequest, reply: WireReply): JsonObject[] {
  const { calls, reasoning } = reply;
  const hasResults = request.messages.at(-1)?.content.some(({ type }) => type === "tool_result");
  // The model thinks at the start of a turn and before calls, but answers from results at once.
  const wouldThink = thinks(request) && !forcesTool(request) && (calls.length > 0 || !hasResults);
  if (!reasoning && !wouldThink) return [];
  const next = calls.map(({ name }) => name).join(" and ");
  const text = reasoning?.text ?? (next ? `The next step is to call ${next}.` : "I can reply now.");
  const digest = [0, 1, 2, 3].map((part) => hashOf(text, calls, part)).join("");
  return [
    {
      type: "thinking",
      thinking: request.thinking?.display === "omitted" ? "" : text,
      signature: reasoning?.signature ?? Buffer.from(digest, "hex").toString("base64"),
    },
  ];
}

/** With a thinking budget, the tool loop that a request carries on must have begun with thinking. */
export function requireThinking({ thinking }: MessagesRequest, turns: Turn[]): void {
  if (thinking?.type !== "enabled" || turns.at(-1)?.role !== "user") return;
  const asked = turns.findLastIndex((turn) => turn.role === "user" && !holds(turn, "tool_result"));
  const openings = turns
    .slice(asked + 1)
    .flatMap(({ role, blocks }) => (role === "assistant" ? blocks.slice(0, 1) : []));
  // Later replies of a loop need none, and a block that we do not know may come first.
  const [first] = openings;
  if (!first || openings.some(({ block }) => !["text", "tool_use"].includes(block.type))) return;
  throw new Refusal(
    `${first.path}.type: Expected \`thinking\` or \`redacted_thinking\`, but found \`${first.block.type}\`. When \`thinking\` is enabled, a final \`assistant\` message must start with a thinking block (preceeding the lastmost set of \`tool_use\` and \`tool_result\` blocks). We recommend you include thinking blocks from previous turns. To avoid this requirement, disable \`thinking\`.`,
  );
}

type Kept = "call" | "text" | "seal" | "block";

/**
 * The thinking that one endpoint has sent. A block from elsewhere passes, since only its provider
 * could tell whether it has changed. One is known to be ours by its text, or by a call beside it.
 */
export class IssuedThinking {
  /** The limit bounds a gateway that runs by itself for days. */
  readonly #digests = new LRUCache<string, true>({ max: 20_000 });

  #has(kind: Kept, ...values: unknown[]): boolean {
    return this.#digests.get(hashOf(kind, values)) === true;
  }

  #keep(kind: Kept, ...values: unknown[]): void {
    this.#digests.set(hashOf(kind, values), true);
  }

  /** Takes a reply's blocks as they were sent, so that a scenario's edits count as issued. */
  remember(blocks: JsonObject[]): void {
    if (!blocks.some(({ type }) => type === "thinking" || type === "redacted_thinking")) return;
    for (const { type, id, thinking, signature, data } of blocks) {
      if (type === "tool_use") this.#keep("call", id);
      if (type === "redacted_thinking") this.#keep("seal", data);
      if (type !== "thinking") continue;
      if (thinking) this.#keep("text", thinking);
      this.#keep("seal", signature);
      this.#keep("block", signature, thinking);
    }
  }

  check(turns: Turn[]): void {
    const latest = turns.findLast(({ role }) => role === "assistant");
    for (const turn of turns) {
      if (holds(turn, "thinking") || holds(turn, "redacted_thinking")) {
        this.#checkTurn(turn, turn === latest);
      }
    }
  }

  #checkTurn({ blocks }: Turn, isLatest: boolean): void {
    const ours = blocks.some(
      ({ block }) => block.type === "tool_use" && this.#has("call", block.id),
    );
    for (const { block, path } of blocks) {
      if (block.type === "redacted_thinking" && ours && !this.#has("seal", block.data)) {
        throw new Refusal(`${path}: Invalid \`data\` in \`redacted_thinking\` block`);
      }
      if (block.type !== "thinking") continue;
      const { signature, thinking } = block;
      if (!this.#has("seal", signature)) {
        if (signature !== "" && !ours && !this.#has("text", thinking)) continue;
        throw new Refusal(`${path}: Invalid \`signature\` in \`thinking\` block`);
      }
      // The provider ignores the text of a block that it sent with none.
      if (isLatest && ![thinking, ""].some((text) => this.#has("block", signature, text))) {
        throw new Refusal(
          `${path}: \`thinking\` or \`redacted_thinking\` blocks in the latest assistant message cannot be modified. These blocks must remain as they were in the original response.`,
        );
      }
    }
  }
}
