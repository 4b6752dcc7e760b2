import type { ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { splitInCharacters } from "../base/characters.ts";
import type { RequestEvent } from "../schema/trace.ts";
import type { Stop, WireResponse } from "../wire/response.ts";

/** What has gone out so far. It grows while a slow reply is sent. */
type Sent = RequestEvent["response"];

const PING = ": ping\n\n";
/** More than a trial's deadline allows. A client of a lone gateway may hang on for days. */
const MOST_PINGS_KEPT = 100_000;
/** Long enough for a client to have read one packet before the next is sent. */
const PACKET_GAP_SECONDS = 0.02;
const MOST_SPLITS = 100;

function every(seconds: number, raw: ServerResponse, act: (stop: () => void) => void): void {
  const timer: NodeJS.Timeout = setInterval(() => act(() => clearInterval(timer)), seconds * 1000);
  raw.once("close", () => clearInterval(timer));
}

function close(raw: ServerResponse, how: Stop["then"]): void {
  if (how === "end") raw.end();
  // A clean close lets the client read what was sent. A reset may overtake it.
  else if (how === "drop") raw.socket?.end();
  else if (how === "reset") raw.socket?.resetAndDestroy();
}

/** The first `length` bytes of the chunks, still in their chunks. */
function take(chunks: string[], length: number): Buffer[] {
  let left = length;
  return chunks.flatMap((chunk) => {
    const bytes = Buffer.from(chunk).subarray(0, left);
    left -= bytes.length;
    return bytes.length > 0 ? [bytes] : [];
  });
}

/** Sends a whole body in other bytes or packets than usual. The trace keeps its text. */
function sendPacked(raw: ServerResponse, response: WireResponse, onEnd?: () => void): Sent {
  const { status, chunks, packing } = response;
  const sent: Sent = { status, headers: { ...response.headers }, body: chunks.join("") };
  if (packing === "gzip") {
    sent.headers["content-encoding"] = packing;
    raw.writeHead(status, sent.headers).end(gzipSync(sent.body));
    onEnd?.();
    return sent;
  }
  // With no length given, each packet is an HTTP chunk, so a busy client still reads them apart.
  raw.writeHead(status, sent.headers);
  const packets = splitInCharacters(sent.body, MOST_SPLITS);
  every(PACKET_GAP_SECONDS, raw, (stopSending) => {
    raw.write(packets.shift() ?? "");
    if (packets.length > 0) return;
    stopSending();
    raw.end();
    onEnd?.();
  });
  return sent;
}

/** Sends a response, whole or up to its stop. `onEnd` is called unless the gateway leaves it open. */
export function transmit(raw: ServerResponse, response: WireResponse, onEnd?: () => void): Sent {
  const { status, streamed, chunks, stop, paceSeconds } = response;
  if (response.packing) return sendPacked(raw, response, onEnd);
  if (stop?.at === "start") {
    close(raw, stop.then === "end" ? "drop" : stop.then);
    if (stop.then !== "hang") onEnd?.();
    return { status: null, headers: {}, body: "" };
  }

  const whole = chunks.join("");
  const wholeBytes = Buffer.byteLength(whole);
  const length = Math.floor(wholeBytes * (stop?.at ?? 1));
  const sent: Sent = { status, headers: Object.assign({}, response.headers), body: "" };
  if (!streamed)
    sent.headers["content-length"] ??= String(stop?.then === "end" ? length : wholeBytes);
  raw.writeHead(status, sent.headers);
  if (!stop && !paceSeconds) {
    raw.end(whole);
    onEnd?.();
    sent.body = whole;
    return sent;
  }

  const write = (bytes: Buffer | string, then?: () => void) => {
    sent.body += bytes.toString();
    raw.write(bytes, then);
  };
  let pings = 0;
  const ping = () => {
    if (raw.writableNeedDrain) return;
    if (++pings > MOST_PINGS_KEPT) raw.write(PING);
    else write(PING);
  };
  const finish = (last: Buffer[]) => {
    write(Buffer.concat(last), () => close(raw, stop?.then ?? "end"));
    if (stop?.then !== "hang") onEnd?.();
    else if (stop.keepAlive) every(stop.keepAlive, raw, ping);
  };
  raw.flushHeaders();
  const pending = take(chunks, length);
  if (!paceSeconds) finish(pending);
  else {
    every(paceSeconds, raw, (stopPacing) => {
      if (pending.length > 1) return write(pending.shift() ?? "");
      stopPacing();
      finish(pending);
    });
  }
  return sent;
}
