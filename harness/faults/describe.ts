import { exactJson } from "../base/exact-integer.ts";
import type { Fault, ReplyChange } from "../scenarios/fault-schema.ts";
import type { Finish } from "../wire/format.ts";
import type { Stop } from "../wire/response.ts";

const ENDINGS = {
  hang: "goes silent",
  reset: "resets the connection",
  drop: "closes the connection",
  end: "ends the body",
};

function describeStop({ at, then, keepAlive }: Stop): string {
  const action = keepAlive ? "sends only comments" : ENDINGS[then];
  if (at === "start") return `${action} before the headers`;
  return at === 1 ? `then ${action}` : `${action} after ${Math.round(at * 100)}% of the body`;
}

const fieldOf = (path: string) => path.slice(path.lastIndexOf(".") + 1);

const FINISHES: Record<Finish, string> = {
  stop: "marks the reply as finished",
  "tool-calls": "marks the reply as ending in tool calls",
  length: "marks the reply as cut off by the output limit",
  filter: "marks the reply as stopped by the content filter",
};

function describeChange(change: ReplyChange) {
  const { dropCalls, text, refusal, reasoning, callId, callArguments, usage, finish } = change;
  const setting = (what: string, value: unknown) =>
    value !== undefined && `sets ${what} to ${JSON.stringify(value)}`;
  return [
    dropCalls && "leaves out any tool calls",
    setting("the text", text),
    setting("the refusal", refusal),
    setting("the reasoning", reasoning),
    setting("each call's id", callId),
    setting("each call's arguments", callArguments),
    usage === "missing" ? "leaves out the usage" : setting("the usage", usage),
    finish && FINISHES[finish],
  ];
}

function describeBytes({ split, lineEnds, compress }: NonNullable<Fault["bytes"]>) {
  return [
    lineEnds && "ends each line with CRLF",
    split && "ends a packet inside each multi-byte character",
    compress && "compresses the body with gzip",
  ];
}

/** A fault in a sentence, for the trace. */
export function describeFault(fault: Fault): string {
  const { status, error, body, reply = {}, set = {}, remove = [], frames, pace, stop } = fault;
  const actions = [
    status ? `answers ${status}` : error && `answers with the provider's ${error.kind} error`,
    error?.extra && `adds ${Object.keys(error.extra).join(" and ")} to the error`,
    error?.inList && "wraps the error in a list",
    ...describeChange(reply),
    body !== undefined && "sends the scenario's own body",
    ...remove.map((path) => `removes ${fieldOf(path)}`),
    ...Object.entries(set).map(([path, value]) => `sets ${fieldOf(path)} to ${exactJson(value)}`),
    ...(fault.insert ?? []).map(
      ({ into, value }) => `inserts ${exactJson(value)} into ${fieldOf(into)}`,
    ),
    frames && "sends the scenario's own events",
    ...describeBytes(fault.bytes ?? {}),
    pace && `waits ${pace} s between events`,
    stop && describeStop(stop),
  ];
  const subject = fault.model ? `For the model ${fault.model}, the gateway` : "The gateway";
  return `${subject} ${actions.filter(Boolean).join(", ") || "adds headers"}.`;
}
