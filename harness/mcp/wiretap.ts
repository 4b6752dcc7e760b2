import { isRecord, tryParseJson } from "../base/json.ts";
import { limits } from "../base/limits.ts";
import { edit } from "../faults/edit.ts";
import { changesReply, type McpFault } from "../scenarios/mcp-schema.ts";
import type { McpEvent } from "../schema/trace.ts";
import { describeMcpFault, McpFaultSchedule } from "./faults.ts";
import type { McpTrial } from "./trial.ts";

type Details = Omit<McpEvent, "type" | "at" | "server" | "transport" | "channel">;

/** What a client has sent, once it is in the trace. */
export interface Received {
  event: McpEvent;
  /** Undefined when the text is not JSON. */
  message: unknown;
  id: unknown;
  fault: McpFault | undefined;
}

/** What becomes of a server's message: this text goes out, or a fault stops it. */
export type Outgoing = { text: string } | { stop: "hang" | "drop" };

/** Stands between a trial's clients and servers. It records each message, and deals the faults. */
export class Wiretap {
  readonly faults: readonly McpFault[];
  readonly schedule: McpFaultSchedule;
  #channels = 0;
  #received = 0;

  constructor(readonly trial: McpTrial) {
    this.faults = trial.scenario.mcp?.faults ?? [];
    this.schedule = new McpFaultSchedule(this.faults);
  }

  open(server: string, transport: McpEvent["transport"]): Channel {
    return new Channel(this, { server, transport, channel: ++this.#channels });
  }

  /** Counts a message. Past the limit it stops the trial, and the message must go unanswered. */
  admits(): boolean {
    const { scenario, maxAttempts } = this.trial;
    // A scenario that says nothing of MCP may have a limit that a handshake alone would use up.
    const most = scenario.mcp ? maxAttempts : Math.max(maxAttempts, limits.attempts);
    if (++this.#received <= most) return true;
    this.trial.overrun();
    return false;
  }
}

/** One HTTP request with its response, or one process on stdio. */
export class Channel {
  /** The requests that have no reply yet, by id. */
  readonly #waiting = new Map<unknown, Received>();

  constructor(
    private readonly tap: Wiretap,
    private readonly place: Pick<McpEvent, "server" | "transport" | "channel">,
  ) {}

  record(details: Details): McpEvent {
    const { trial } = this.tap;
    const event: McpEvent = { type: "mcp", at: trial.now(), ...this.place, ...details };
    trial.record(event);
    return event;
  }

  /** Undefined means that the trial is past its limit. */
  receive(sent: string, http?: McpEvent["http"]): Received | undefined {
    if (!this.tap.admits()) return undefined;
    const text = this.tap.trial.scrub(sent);
    const message = tryParseJson(text);
    const { id, method: named } = isRecord(message) ? message : {};
    const method = typeof named === "string" ? named : undefined;
    const isRequest = method !== undefined && id !== undefined;
    const inSession = http?.headers["mcp-session-id"] !== undefined;
    const fault = isRequest
      ? this.tap.schedule.next(this.place.server, method, inSession)
      : undefined;
    // A fault that changes the reply has taken place only once there is a reply.
    const dealt = fault && !changesReply(fault) ? this.#dealt(fault) : {};
    const event = this.record({ from: "client", kind: "message", method, text, http, ...dealt });
    const received = { event, message, id, fault };
    if (isRequest) this.#waiting.set(id, received);
    return received;
  }

  /** Records a server's message as it will go out, after any fault that its request was dealt. */
  send(message: unknown): Outgoing {
    const { id, method: own } = isRecord(message) ? message : {};
    const request = own === undefined ? this.#waiting.get(id) : undefined;
    if (request) this.#waiting.delete(id);
    const method = typeof own === "string" ? own : request?.event.method;
    const fault = request?.fault && changesReply(request.fault) ? request.fault : undefined;
    if (fault?.stop) {
      const kind = fault.stop === "drop" ? "closed" : "withheld";
      this.record({ from: "server", kind, method, ...this.#dealt(fault) });
      return { stop: fault.stop };
    }
    const { values, missed } = edit([message], fault ?? {});
    const text = JSON.stringify(values[0]);
    const dealt = fault && this.#dealt(fault, missed);
    this.record({ from: "server", kind: "message", method, text, ...dealt });
    return { text };
  }

  /** Resolves when the request is to be read: at once, or after its fault's delay. */
  due({ fault }: Received): Promise<void> {
    const delay = fault?.delay;
    return delay ? new Promise((go) => this.tap.trial.after(delay, go)) : Promise.resolve();
  }

  #dealt(fault: McpFault, missed: string[] = []): Pick<McpEvent, "fault" | "note"> {
    const index = this.tap.faults.indexOf(fault);
    return {
      note: describeMcpFault(fault),
      fault: { index, ...(missed.length > 0 && { missed }) },
    };
  }
}
