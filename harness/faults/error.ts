import { isRecord } from "../base/json.ts";
import type { FaultError } from "../scenarios/fault-schema.ts";
import type { WireFormat } from "../wire/format.ts";
import { jsonResponse, type Frame, type WireResponse } from "../wire/response.ts";

/** A body or an event either holds its error as an object, or is that object itself. */
function withExtra(body: unknown, extra: FaultError["extra"]): unknown {
  if (!extra || !isRecord(body)) return body;
  const { error } = body;
  return isRecord(error) ? { ...body, error: { ...error, ...extra } } : { ...body, ...extra };
}

export function errorReply(
  format: WireFormat,
  { extra, inList, ...error }: FaultError,
  status: number | undefined,
): WireResponse {
  const rendered = format.error({ ...error, status });
  const body = withExtra(rendered.body, extra);
  return jsonResponse(inList ? [body] : body, rendered.status);
}

export function errorEvent(
  format: WireFormat,
  { extra, ...error }: Omit<FaultError, "inList">,
  place: number,
): Frame {
  const frame = format.errorFrame(error, place);
  return { ...frame, data: withExtra(frame.data, extra) };
}
