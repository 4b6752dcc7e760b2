import type { JsonObject } from "../base/json.ts";
import { replacesReply } from "../scenarios/fault-reach.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import { expandText } from "../tools/long-text.ts";
import type { ReadRequest } from "../wire/endpoints.ts";
import { jsonResponse, replyResponse, type WireResponse } from "../wire/response.ts";
import { withBytes } from "./bytes.ts";
import { errorReply } from "./error.ts";
import { composeFrames } from "./frames.ts";

/** An HTTP date has whole seconds, so it is rounded up: the wait is never shorter than asked. */
function fillDates(value: string): string {
  return value.replace(/\{date\+(\d{1,9})\}/g, (_, ahead: string) =>
    new Date((Math.ceil(Date.now() / 1000) + Number(ahead)) * 1000).toUTCString(),
  );
}

export function countsAsServed(fault: Fault): boolean {
  return fault.served ?? !(replacesReply(fault) || fault.frames || fault.stop || fault.pace);
}

/** `missed` has the edits of `frames`, and the parts of `bytes`, that changed nothing. */
type Faulted = WireResponse & { missed?: string[] };

function content(fault: Fault, request: ReadRequest, reply: JsonObject): Faulted {
  const { status, body, error, frames } = fault;
  if (body !== undefined) return { ...jsonResponse(null, status), chunks: [expandText(body)] };
  if (error ?? (status ?? 200) !== 200) return errorReply(request.api, error ?? {}, status);
  const response = replyResponse(request, reply);
  if (!frames) return response;
  return { ...response, ...composeFrames(frames, request.frames(reply), request.api) };
}

/** The response that a fault sends. `reply` already has the fault's edits. */
export function applyFault(fault: Fault, request: ReadRequest, reply: JsonObject): Faulted {
  const response = content(fault, request, reply);
  for (const [name, value] of Object.entries(fault.headers ?? {})) {
    response.headers[name.toLowerCase()] = fillDates(String(value));
  }
  const { missed, ...sent } = withBytes(response, fault.bytes, request.headers);
  return {
    ...sent,
    missed: [...(response.missed ?? []), ...missed],
    stop: fault.stop,
    paceSeconds: fault.pace,
  };
}
