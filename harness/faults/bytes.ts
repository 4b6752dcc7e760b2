import { hasWideCharacter } from "../base/characters.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import type { WireRequest } from "../wire/format.ts";
import type { WireResponse } from "../wire/response.ts";

/** A client that has not asked for gzip cannot be blamed for failing to read it. */
export function acceptsGzip(headers: WireRequest["headers"]): boolean {
  return String(headers["accept-encoding"])
    .split(",")
    .some((coding) => /^(gzip|\*)(?!;q=0(\.0*)?$)(;|$)/i.test(coding.replaceAll(" ", "")));
}

/** A response as a fault's `bytes` sends it, and the parts of those that would change nothing. */
export function withBytes(
  response: WireResponse,
  bytes: Fault["bytes"],
  headers: WireRequest["headers"],
): WireResponse & { missed: string[] } {
  const { split, lineEnds, compress } = bytes ?? {};
  const sent = { ...response };
  const missed: string[] = [];
  if (lineEnds) {
    sent.chunks = response.chunks.map((chunk) => chunk.replace(/\r?\n/g, "\r\n"));
    if (!sent.chunks.some((chunk) => chunk.includes("\r\n"))) missed.push("bytes.lineEnds");
  }
  if (split && sent.chunks.some(hasWideCharacter)) sent.packing = "split";
  else if (split) missed.push("bytes.split");
  if (compress && acceptsGzip(headers)) sent.packing = compress;
  else if (compress) missed.push("bytes.compress");
  return { ...sent, missed };
}
