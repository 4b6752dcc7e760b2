import { isRecord, tryParseJson } from "../../harness/base/json.ts";
import {
  eventsOf,
  type McpEvent,
  type Trace,
  type TraceEvent,
} from "../../harness/schema/trace.ts";
import { mcpHeadline } from "../../harness/terminal/describe-mcp.ts";
import { clip, seconds } from "../data/words.ts";
import type { Step } from "./step.ts";

const CHARACTERS = 420;
const NOTABLE_WAIT_MS = 500;

/** A client's request with the server's reply, or any other event by itself. */
interface Exchange {
  first: McpEvent;
  reply?: McpEvent;
}

function messageOf(event: McpEvent | undefined): Record<string, unknown> {
  const message = tryParseJson(event?.text ?? "");
  return isRecord(message) ? message : {};
}

function answers(reply: McpEvent, request: McpEvent): boolean {
  if (reply.channel !== request.channel) return false;
  if (reply.transport === "http") return (reply.method ?? request.method) === request.method;
  const sameId = !reply.text || messageOf(reply).id === messageOf(request).id;
  return reply.method === request.method && sameId;
}

function exchangesOf(events: McpEvent[]): Exchange[] {
  const all: Exchange[] = [];
  for (const event of events) {
    const waits = ({ first, reply }: Exchange) =>
      !reply && first.from === "client" && first.kind === "message" && answers(event, first);
    const asked = event.from === "server" ? all.find(waits) : undefined;
    if (asked) asked.reply = event;
    else all.push({ first: event });
  }
  return all;
}

/** The end of a handshake, and a stream that is only listened to. */
function isRoutine({ first: { kind, method, http, transport, fault } }: Exchange): boolean {
  if (fault) return false;
  if (kind === "closed") return transport === "http" && method !== "tools/call";
  return http?.method === "GET" || /^notifications\/(initialized|subscriptions)/.test(method ?? "");
}

/** Without the envelope, whose id would make each repeat look new. */
function contentOf(value: unknown): string | undefined {
  if (!isRecord(value)) return undefined;
  const fields = Object.entries(value).filter(([name]) => name !== "_meta");
  return fields.length > 0 ? JSON.stringify(Object.fromEntries(fields)) : undefined;
}

function replyText({ reply }: Exchange): string | undefined {
  const { result, error } = messageOf(reply);
  if (error) return contentOf(error);
  if (!isRecord(result)) return undefined;
  if (reply?.method === "tools/call") return contentOf(result);
  const { tools, nextCursor } = result;
  if (!Array.isArray(tools)) return reply?.fault && contentOf(result);
  const names = tools.map((tool) => (isRecord(tool) ? tool.name : tool));
  // An edited list is shown whole, with its cursor first so that it is not cut off.
  return JSON.stringify({ nextCursor, tools: reply?.fault ? tools : names });
}

function stepOf(exchange: Exchange): Step {
  const { first, reply } = exchange;
  const note = first.note ?? reply?.note;
  const showsParams = first.method?.startsWith("tools/");
  const parts = [
    { label: "→ server", text: showsParams ? contentOf(messageOf(first).params) : undefined },
    { label: "gateway", text: note },
    { label: "← server", text: replyText(exchange) },
  ].flatMap(({ label, text }) => (text ? { label, text: clip(text, CHARACTERS) } : []));
  const waited = reply ? reply.at - first.at : 0;
  const unanswered = !reply && first.kind === "message" && showsParams;
  const isOldServer = first.method === "server/discover" && !note && "error" in messageOf(reply);
  return {
    kind: note ? "fault" : "note",
    at: first.at,
    head: clip(`MCP ${first.server}: ${mcpHeadline(first)}`, CHARACTERS),
    ...(isOldServer && { detail: "an older server does not know this handshake" }),
    ...(unanswered && { detail: "no reply" }),
    ...(waited >= NOTABLE_WAIT_MS && { detail: `ended after ${seconds(waited)}` }),
    parts,
  };
}

/**
 * A step for each request with its reply, under the request's event. A step that repeats with
 * nothing else between, as progress does, is told once. Other events have no step.
 */
export function mcpSteps(trace: Trace): Map<TraceEvent, Step> {
  const isNextTo = (a: McpEvent, b: McpEvent) =>
    trace.events
      .slice(trace.events.indexOf(a), trace.events.indexOf(b))
      .every(({ type }) => type === "mcp");
  const runs: { first: McpEvent; last: McpEvent; step: Step; times: number; key: string }[] = [];
  for (const exchange of exchangesOf(eventsOf(trace, "mcp")).filter((each) => !isRoutine(each))) {
    const { first } = exchange;
    const step = stepOf(exchange);
    const key = JSON.stringify([step.head, step.parts]);
    const run = runs.at(-1);
    if (run?.key === key && isNextTo(run.last, first))
      Object.assign(run, { last: first, times: run.times + 1 });
    else runs.push({ first, last: first, step, times: 1, key });
  }
  return new Map(
    runs.map(({ first, last, step, times }) => [
      first,
      times === 1 ? step : { ...step, detail: `${times} times in ${seconds(last.at - first.at)}` },
    ]),
  );
}
