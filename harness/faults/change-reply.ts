import type { ReplyChange } from "../scenarios/fault-schema.ts";
import type { Reply } from "../schema/trace.ts";
import type { Usage } from "../schema/vocabulary.ts";
import type { WireReply } from "../wire/format.ts";

/** The model's reply with a fault's changes of meaning, ready for any wire format. */
export function changeReply(reply: Reply, estimate: Usage, change: ReplyChange = {}): WireReply {
  const { text = reply.text, usage = estimate, callId, callArguments, reasoning } = change;
  const calls = (change.dropCalls ? [] : reply.calls).map((call) => {
    return { ...call, id: callId ?? call.id, arguments: callArguments ?? call.arguments };
  });
  return {
    text,
    calls,
    finish: change.finish ?? (calls.length > 0 ? "tool-calls" : "stop"),
    setsCallIds: callId !== undefined,
    refusal: change.refusal,
    reasoning: reasoning === undefined ? undefined : { text: reasoning },
    usage: usage === "missing" ? undefined : usage,
  };
}
