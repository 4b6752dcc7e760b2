import { meets, type TestedRequest } from "../scenarios/condition.ts";
import { appliesAt, appliesIn, type Position } from "../scenarios/fault-reach.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import { PatternError } from "../scenarios/time-limit.ts";

interface Arrival extends TestedRequest {
  position: Position;
  api: string;
  stream: boolean;
}

/** Runs what may use a fault's JSONPaths, and names the fault if one gives no result. */
export function inFault<T>(index: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof PatternError)) throw error;
    throw new Error(`faults[${index}]: ${error.message}`, { cause: error });
  }
}

function applies(fault: Fault, index: number, arrival: Arrival): boolean {
  const { when } = fault;
  return (
    appliesAt(fault, arrival.position) &&
    appliesIn(fault, arrival) &&
    (fault.model === undefined || fault.model === arrival.prompt?.model) &&
    (!when || inFault(index, () => meets(when, arrival)))
  );
}

/** Deals out a scenario's faults: the first that applies, each as many times as it asks for. */
export class FaultSchedule {
  readonly #dealt = new Map<Fault, { count: number; since: number }>();

  constructor(private readonly faults: readonly Fault[]) {}

  next(arrival: Arrival, now = performance.now()): Fault | undefined {
    const fault = this.faults.find(
      (each, index) => this.#isLeft(each, now) && applies(each, index, arrival),
    );
    if (!fault) return undefined;
    const { count = 0, since = now } = this.#dealt.get(fault) ?? {};
    this.#dealt.set(fault, { count: count + 1, since });
    return fault;
  }

  #isLeft(fault: Fault, now: number): boolean {
    const { times, lasts = 0 } = fault;
    const dealt = this.#dealt.get(fault);
    return !dealt || times === "always" || dealt.count < times || now < dealt.since + lasts * 1000;
  }
}
