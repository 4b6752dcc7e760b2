import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "../base/json.ts";
import type { Edits, Fault } from "../scenarios/fault-schema.ts";
import type { Reply } from "../schema/trace.ts";
import type { AcceptedRequest } from "../wire/format.ts";
import { edit, insertionName } from "./edit.ts";

function edited(body: JsonObject, edits: Edits) {
  const { values, missed } = edit([body], edits);
  return { body: values[0] ?? body, missed };
}

/** The changes that need a tool call, in a reply that has none. */
function missedChanges({ reply: change = {} }: Fault, { calls }: Reply): string[] {
  if (calls.length > 0) return [];
  const keys = Object.keys(change);
  // Beside other changes, dropCalls only makes sure that the reply has no call.
  const needing = keys.length === 1 ? /^(call|dropCalls)/ : /^call/;
  return keys.filter((key) => needing.test(key)).map((key) => `reply.${key}`);
}

/** Each edit that adds something, by name, with the edits that are left without it. */
function additions(edits: Edits): [string, Edits][] {
  const { set = {}, insert = [] } = edits;
  const entries = Object.entries(set);
  return [
    ...entries.map(([path]): [string, Edits] => [
      `set ${path}`,
      { ...edits, set: Object.fromEntries(entries.filter(([other]) => other !== path)) },
    ]),
    ...insert.map((one): [string, Edits] => [
      insertionName(one),
      { ...edits, insert: insert.filter((other) => other !== one) },
    ]),
  ];
}

/** A fault's edits made on a rendered reply, and whatever the client will not get. */
export function editReply(fault: Fault, request: AcceptedRequest, meant: JsonObject, reply: Reply) {
  const { body, missed } = edited(meant, fault);
  // A stream can leave a field out, as it does the usage when the client has not asked for it.
  const unstreamed = (request.stream && !fault.frames ? additions(fault) : []).filter(
    ([, rest]) => {
      const without = edited(meant, rest).body;
      return (
        !isDeepStrictEqual(without, body) &&
        isDeepStrictEqual(request.frames(without), request.frames(body))
      );
    },
  );
  const lost = unstreamed.map(([name]) => name);
  return { body, missed: [...missedChanges(fault, reply), ...missed, ...lost] };
}
