import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { INVALID_REQUEST, PARSE_ERROR } from "@modelcontextprotocol/server";
import { tryParseJson } from "../base/json.ts";
import { parseJsonBody } from "../wire/parse-body.ts";
import { Refusal } from "../wire/refusal.ts";
import { errorReply, refusalBy } from "./faults.ts";
import type { HttpEndpoint } from "./http-endpoint.ts";
import type { McpTrial } from "./trial.ts";
import type { Channel, Received } from "./wiretap.ts";

export interface HttpArrival {
  method: string;
  headers: IncomingHttpHeaders;
  /** The body, or why it could not be read. */
  body: string | Refusal;
}

const KEPT_HEADERS = /^(user-agent|last-event-id|mcp-(session-id|protocol-version|method|name))$/;
const EVENT_STREAM = "text/event-stream";
const DATA_LINE = /^data: (.+)$/m;

const flat = (headers: IncomingHttpHeaders) =>
  Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]);

/** Why a body is not JSON within the limits, in the gateway's usual words. */
export function unreadable(text: string): Refusal | undefined {
  try {
    parseJsonBody(text);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function answer(
  endpoint: HttpEndpoint,
  { method, headers, body }: HttpArrival,
  { message, id, fault }: Received,
  signal: AbortSignal,
): Response | Promise<Response> {
  const refuse = (status: number, code: number, why: string) =>
    Response.json(errorReply(undefined, code, why), { status });
  if (!["POST", "GET", "DELETE"].includes(method)) {
    return refuse(405, INVALID_REQUEST, "Use POST, GET or DELETE.");
  }
  const isUnread = method === "POST" && message === undefined;
  const refusal = body instanceof Refusal ? body : isUnread && unreadable(body);
  if (refusal) return refuse(refusal.error.status ?? 400, PARSE_ERROR, refusal.message);
  // A batch would count as one message, and meet no fault. MCP has had none since 2025-06-18.
  if (Array.isArray(message)) return refuse(400, INVALID_REQUEST, "Send one message, not a batch.");
  const faulted = fault && refusalBy(fault, id);
  if (faulted) return Response.json(faulted, { status: fault.status ?? 200 });
  if (fault?.endSession) endpoint.forget(String(headers["mcp-session-id"]));
  const request = new Request("http://gateway/mcp", { method, headers: flat(headers), signal });
  return endpoint.fetch(request, message);
}

/** Each event of a stream, with its blank line. The SDK ends lines with \n. */
async function* framesOf(body: ReadableStream<Uint8Array>, signal: AbortSignal) {
  const reader = body.getReader();
  const cancel = () => void reader.cancel().catch(() => undefined);
  if (signal.aborted) cancel();
  signal.addEventListener("abort", cancel);
  const decoder = new TextDecoder();
  let rest = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const frames = (rest + decoder.decode(read.value, { stream: true })).split(/(?<=\n\n)/);
    rest = frames.at(-1)?.endsWith("\n\n") ? "" : (frames.pop() ?? "");
    yield* frames;
  }
}

/** Sends the SDK's response on, message by message. Returns how a fault stopped it, if one did. */
async function forward(
  response: Response,
  raw: ServerResponse,
  channel: Channel,
  signal: AbortSignal,
) {
  const headers = Object.fromEntries(response.headers);
  if (!response.body || !headers["content-type"]?.startsWith(EVENT_STREAM)) {
    const text = await response.text();
    if (signal.aborted) return undefined;
    const message = tryParseJson(text);
    const outgoing = message === undefined ? { text } : channel.send(message);
    if ("stop" in outgoing) {
      raw.writeHead(200, { "content-type": EVENT_STREAM }).flushHeaders();
      return outgoing.stop;
    }
    delete headers["content-length"];
    return void raw.writeHead(response.status, headers).end(outgoing.text);
  }
  raw.writeHead(response.status, headers).flushHeaders();
  for await (const frame of framesOf(response.body, signal)) {
    const message = tryParseJson(DATA_LINE.exec(frame)?.[1] ?? "");
    const outgoing = message === undefined ? undefined : channel.send(message);
    if (outgoing && "stop" in outgoing) return outgoing.stop;
    raw.write(outgoing ? frame.replace(DATA_LINE, () => `data: ${outgoing.text}`) : frame);
  }
  return void raw.end();
}

/** Serves one HTTP request to a server. */
export async function serveHttp(
  { trial, endpoint, channel }: { trial: McpTrial; endpoint: HttpEndpoint; channel: Channel },
  arrival: HttpArrival,
  raw: ServerResponse,
): Promise<void> {
  const kept = flat(arrival.headers).filter(([name]) => KEPT_HEADERS.test(name));
  const http = { method: arrival.method, headers: Object.fromEntries(kept), status: null };
  const received = channel.receive(arrival.body instanceof Refusal ? "" : arrival.body, http);
  if (!received) return trial.hold(raw);

  let dropped = false;
  const { event } = received;
  trial.hold(raw, () => {
    if (raw.writableEnded || dropped) return;
    channel.record({ from: "client", kind: "closed", method: event.method });
  });
  const gone = new AbortController();
  raw.once("close", () => gone.abort());

  await channel.due(received);
  if (gone.signal.aborted) return;
  const response = await answer(endpoint, arrival, received, gone.signal);
  if (!gone.signal.aborted) event.http = { ...http, status: response.status };
  dropped = (await forward(response, raw, channel, gone.signal)) === "drop";
  if (dropped) raw.socket?.end();
}
