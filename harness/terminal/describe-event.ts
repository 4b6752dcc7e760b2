import { exactJson } from "../base/exact-integer.ts";
import type { RequestEvent, TraceEvent } from "../schema/trace.ts";
import { colors } from "./colors.ts";
import { mcpHeadline } from "./describe-mcp.ts";
import { indent, printable, seconds } from "./text.ts";

const SHORT = 400;

export function clip(text: string, full: boolean): string {
  const cut = !full && text.length > SHORT;
  return printable(
    cut ? `${text.slice(0, SHORT)}… (${text.length - SHORT} more characters)` : text,
  );
}

function requestLines(event: RequestEvent, full: boolean): string[] {
  const { sightings: read, reply, note, response, closedByClient, endedAt, at } = event;
  return [
    ...read.map(({ saw, text }) => `model read: ${saw}${text ? `: ${clip(text, full)}` : ""}`),
    ...(note ? [clip(note, full)] : []),
    ...(response.headers["retry-after"]
      ? [`retry-after: ${printable(response.headers["retry-after"])}`]
      : []),
    ...(closedByClient && endedAt ? [`The client hung up after ${seconds(endedAt - at)}.`] : []),
    ...(reply?.text ? [`model said: ${clip(reply.text, full)}`] : []),
    ...(reply?.calls ?? []).map(
      (call) => `model called: ${clip(`${call.name}(${call.arguments})`, full)}`,
    ),
  ];
}

function linesOf(event: TraceEvent, full: boolean): string[] {
  const call = ({ name, args }: { name: string; args: unknown }) =>
    clip(`${name}(${exactJson(args)})`, full);
  switch (event.type) {
    case "request": {
      const { disposition, bytes, usage, script, response } = event;
      const tokens = usage ? `, ${usage.promptTokens} tokens` : "";
      const role = script?.role ? ` from ${script.role}` : "";
      const head = `request${role}: ${disposition} ${response.status ?? "with no status"} (${bytes} bytes${tokens})`;
      return [colors.bold(head), ...requestLines(event, full)];
    }
    case "tool":
      return [
        `${colors.bold("tool ran:")} ${call(event)}`,
        `${event.ok ? "returned" : "threw"}: ${clip(event.result, full)}`,
      ];
    case "mcp":
      return [
        `${colors.bold(`MCP ${event.server}:`)} ${clip(mcpHeadline(event), full)}`,
        ...[event.note, event.text].flatMap((text) => (text ? clip(text, full) : [])),
      ];
    case "policy":
      return [`${colors.bold("policy asked:")} ${call(event)}: ${event.ruling}`];
    case "decision":
      return [
        colors.bold("paused"),
        ...event.calls.map((c) => `${c.approved ? "approved" : "denied"}: ${call(c)}`),
      ];
    case "cancel":
      return [colors.bold("the caller cancels")];
    case "return":
      return [colors.bold("the caller has control again")];
    case "kill":
      return [`${colors.bold("process killed")}, with ${event.stateBytes} bytes of stored state`];
    case "blocked":
      return [`${colors.bold("connection refused:")} ${printable(event.target)}`];
  }
}

/** Lines under a time, as in a log. */
export function timed(at: number, [head, ...rest]: string[]): string {
  return [
    `${colors.dim(seconds(at).padStart(9))}  ${head}`,
    ...rest.map((line) => indent(line, 13)),
  ].join("\n");
}

export function describeEvent(event: TraceEvent, full = false): string {
  return timed(event.at, linesOf(event, full));
}
