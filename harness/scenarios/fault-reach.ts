import { callStyleOf, type CallStyle, type Mode } from "../schema/mode.ts";
import type { RequestEvent } from "../schema/trace.ts";
import { actionsOf, type Fault } from "./fault-schema.ts";

// Which requests a fault is written for. Loading, planning, the gateway and the judge all ask.

export type Position = NonNullable<RequestEvent["script"]>;

export function appliesAt(fault: Fault, position: Position): boolean {
  return (["step", "turn", "role"] as const).every(
    (key) => fault[key] === undefined || fault[key] === position[key],
  );
}

export function appliesIn(fault: Fault, { api, stream }: CallStyle): boolean {
  return (fault.api ?? api) === api && (stream || !(fault.frames ?? fault.bytes?.lineEnds));
}

/** Whether the client gets nothing of the model's reply. */
export function replacesReply({ status = 200, error, body, stop }: Fault): boolean {
  return status !== 200 || error !== undefined || body !== undefined || stop?.at === "start";
}

/** Whether a scenario has faults, of which none can take place in this mode. */
export function missesMode(faults: readonly Fault[], mode: Mode): boolean {
  const style = callStyleOf(mode);
  const acts = (fault: Fault) =>
    appliesIn(fault, style) && (style.stream || actionsOf(fault).join() !== "pace");
  return faults.length > 0 && !faults.some(acts);
}
