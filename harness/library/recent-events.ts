import { limits } from "../base/limits.ts";
import type { EventOf, TraceEvent } from "../schema/trace.ts";
import type { GatewayTrace } from "./api.ts";

const MOST_CHARACTERS = 2 * limits.requestBytes;

interface Kept {
  /** The session's own object, which it fills in while a slow reply is sent. */
  event: EventOf<"request" | "tool" | "mcp">;

  size: number;
}

/** The rest of a request's event is small, or repeats a part of these two. */
const sizeOf = (event: Kept["event"]) =>
  event.type === "request"
    ? event.body.insert.length + 2 * event.response.body.length
    : JSON.stringify(event).length;

/** The latest events of a standalone session, bounded in number and in size. */
export class RecentEvents {
  readonly #kept: Kept[] = [];

  #size = 0;
  #dropped = 0;

  constructor(private readonly maxEvents: number) {}

  add(event: TraceEvent): void {
    if (event.type !== "request" && event.type !== "tool" && event.type !== "mcp") return;
    const size = sizeOf(event);
    this.#kept.push({ event, size });
    this.#size += size;
    while (this.#holdsTooMuch()) {
      this.#size -= this.#kept.shift()?.size ?? 0;
      this.#dropped++;
    }
  }

  #holdsTooMuch(): boolean {
    const { length } = this.#kept;
    return length > this.maxEvents || (this.#size > MOST_CHARACTERS && length > 1);
  }

  get dropped(): number {
    return this.#dropped;
  }

  /** The session's own events, as a trace holds them. */
  events(): TraceEvent[] {
    return this.#kept.map(({ event }) => event);
  }

  snapshot(): GatewayTrace {
    const all = this.#kept.map(({ event }) =>
      structuredClone(event.type === "request" ? { ...event, body: event.body.insert } : event),
    );
    const events = all.filter((event) => event.type !== "mcp");
    return {
      events,
      requests: events.filter((event) => event.type === "request"),
      toolRuns: events.filter((event) => event.type === "tool"),
      mcp: all.filter((event) => event.type === "mcp"),
      dropped: this.#dropped,
    };
  }
}
