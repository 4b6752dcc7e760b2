import type { ServerResponse } from "node:http";
import type { RequestEvent } from "../results/trace-schema.ts";
import type { Stop } from "../scenarios/fault-schema.ts";
import type { WireResponse } from "./wire.ts";

type Sent = RequestEvent["response"];

function finish(raw: ServerResponse, how: Stop["then"]): void {
  if (how === "end") raw.end();
  // A clean close lets the client read what was sent. A reset may overtake it.
  else if (how === "drop") raw.socket?.end();
  else if (how === "reset") raw.socket?.resetAndDestroy();
}

/** Sends a response, whole or up to the stop, and returns what went out. */
export function transmit(raw: ServerResponse, response: WireResponse, stop?: Stop): Sent {
  if (stop?.at === "start") {
    finish(raw, stop.then === "end" ? "drop" : stop.then);
    return { status: null, headers: {}, body: "" };
  }
  const whole = Buffer.from(response.chunks.join(""));
  const body = whole.subarray(0, Math.floor(whole.length * (stop?.at ?? 1)));
  const headers = { ...response.headers };
  if (!response.streamed) {
    headers["content-length"] = String(stop?.then === "end" ? body.length : whole.length);
  }
  raw.writeHead(response.status, headers);
  if (stop) {
    raw.flushHeaders();
    raw.write(body, () => finish(raw, stop.then));
  } else raw.end(body);
  return { status: response.status, headers, body: body.toString() };
}
