import type { Fault } from "../scenarios/fault-schema.ts";
import { errorResponse } from "./provider-error.ts";
import type { WireResponse } from "./wire.ts";

/** Deals out a scenario's faults in order, each as many times as it asks for. */
export class FaultSchedule {
  readonly #dealt = new Map<Fault, number>();

  constructor(private readonly faults: readonly Fault[]) {}

  next(step: number): Fault | undefined {
    const dealt = (fault: Fault) => this.#dealt.get(fault) ?? 0;
    const fault = this.faults.find(
      (each) =>
        (each.step ?? step) === step && (each.times === "always" || dealt(each) < each.times),
    );
    if (fault) this.#dealt.set(fault, dealt(fault) + 1);
    return fault;
  }
}

/** The response that a fault sends in place of the healthy one. */
export function applyFault(fault: Fault, healthy: WireResponse): WireResponse {
  const response = fault.status === undefined ? healthy : errorResponse(fault.status, fault.error);
  const extra = Object.entries(fault.headers ?? {}).map(([name, value]): [string, string] => [
    name.toLowerCase(),
    String(value),
  ]);
  return { ...response, headers: { ...response.headers, ...Object.fromEntries(extra) } };
}

const ENDINGS = {
  hang: "goes silent",
  reset: "resets the connection",
  drop: "closes the connection",
  end: "ends the body",
};

export function describeFault({ status, stop }: Fault): string {
  if (!stop) return `The gateway answers ${status}.`;
  const place =
    stop.at === "start" ? "before the headers" : `after ${Math.round(stop.at * 100)}% of the body`;
  return `The gateway ${ENDINGS[stop.then]} ${place}.`;
}
