import { isUtf8 } from "node:buffer";
import { EventEmitter } from "node:events";
import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { limits } from "../limits.ts";
import { diffBody } from "../results/body-delta.ts";
import type { RequestEvent, TraceEvent } from "../results/trace-schema.ts";
import type { Stop } from "../scenarios/fault-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { apis } from "./apis.ts";
import { applyFault, describeFault, FaultSchedule } from "./faults.ts";
import { ScriptedModel } from "./model/scripted-model.ts";
import { parseJsonBody } from "./parse-body.ts";
import { Refusal } from "./provider-error.ts";
import { completionTokens, promptTokens } from "./tokens/estimate.ts";
import { transmit } from "./transmit.ts";
import { toWire, type WireResponse } from "./wire.ts";

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
  /** Set when the server could not even take the body, as when it is too large. */
  refusal?: Refusal;
}

export interface SessionOptions {
  /** Takes this machine's paths and addresses out of text, before it is read or kept. */
  scrub?: (text: string) => string;
  maxAttempts?: number;
}

type Ruling = Pick<RequestEvent, "disposition" | "note" | "script" | "reply" | "usage"> &
  Partial<Pick<RequestEvent, "sightings">> & { wire: WireResponse; stop?: Stop };

/** Headers that say how a client behaves. Others can hold keys or name the machine. */
const KEPT_HEADERS =
  /^(user-agent|content-type|accept|x-stainless-(retry-count|.*timeout|package-version))$/;

function keptHeaders(headers: IncomingHttpHeaders): Record<string, string> {
  const kept = Object.entries(headers).filter(([name]) => KEPT_HEADERS.test(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
}

interface SessionEvents {
  event: [TraceEvent];
  /** The trial has gone past its limit of attempts. */
  overrun: [];
  /** The gateway's own code has failed, which must never pass for a provider's fault. */
  defect: [message: string];
}

/** One trial's share of the gateway. Sessions have no state in common. */
export class Session extends EventEmitter<SessionEvents> {
  readonly model: ScriptedModel;
  readonly scrub: (text: string) => string;
  /** While set, a request for a decision is passed here and never answered. */
  onPause: (() => void) | undefined;

  readonly #faults: FaultSchedule;
  readonly #maxAttempts: number;
  readonly #open = new Set<ServerResponse>();
  #began = performance.now();
  #attempts = 0;
  #previousBody = "";

  constructor(
    readonly scenario: Scenario,
    { scrub = (text) => text, maxAttempts = limits.attempts }: SessionOptions = {},
  ) {
    super();
    this.model = new ScriptedModel(scenario);
    this.scrub = scrub;
    this.#faults = new FaultSchedule(scenario.faults);
    this.#maxAttempts = maxAttempts;
  }

  /** Milliseconds since the trial began. */
  now(): number {
    return Math.round(performance.now() - this.#began);
  }

  restartClock(): void {
    this.#began = performance.now();
  }

  record(event: TraceEvent): void {
    this.emit("event", event);
  }

  /** Keeps a response that may stay open, to close it with the session. */
  hold(raw: ServerResponse): void {
    this.#open.add(raw);
    raw.once("close", () => this.#open.delete(raw));
  }

  close(): void {
    this.removeAllListeners();
    const open = [...this.#open];
    this.#open.clear();
    for (const raw of open) raw.destroy();
  }

  answer(request: ModelRequest, raw: ServerResponse): void {
    if (++this.#attempts > this.#maxAttempts) {
      const message = `This trial is past the limit of ${this.#maxAttempts} attempts.`;
      transmit(raw, new Refusal(message).response);
      this.emit("overrun");
      return;
    }
    const at = this.now();
    const utf8 = isUtf8(request.body);
    const text = this.scrub(request.body.toString(utf8 ? "utf8" : "latin1"));
    const refusal = request.refusal ?? (utf8 ? undefined : new Refusal("The body is not UTF-8."));
    const { wire, stop, ...ruling } = this.#rule(request.path, text, refusal);

    this.hold(raw);
    const hangs = stop?.then === "hang";
    const event: RequestEvent = {
      type: "request",
      at,
      path: request.path,
      headers: keptHeaders(request.headers),
      body: diffBody(this.#previousBody, text),
      ...(!utf8 && { bodyEncoding: "latin1" }),
      bytes: request.body.length,
      sightings: [],
      ...ruling,
      response: transmit(raw, wire, stop),
      endedAt: hangs ? null : this.now(),
    };
    if (hangs) {
      raw.prependOnceListener("close", () => {
        if (this.#open.has(raw))
          Object.assign(event, { endedAt: this.now(), closedByClient: true });
      });
    }
    this.#previousBody = text;
    this.record(event);
  }

  #rule(path: string, text: string, refusal: Refusal | undefined): Ruling {
    try {
      if (refusal) throw refusal;
      return this.#consultModel(path, text);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { disposition: "refused", note: error.message, wire: error.response };
    }
  }

  #consultModel(path: string, text: string): Ruling {
    const accept = apis[path];
    if (!accept) throw new Refusal(`Invalid URL (POST ${path})`, {}, 404);
    const request = accept(parseJsonBody(text));
    const decision = this.model.decide(request.prompt);
    const { reply, sightings, position: script } = decision;
    const usage = {
      promptTokens: promptTokens(request.prompt),
      completionTokens: completionTokens(reply),
    };
    const healthy = toWire(request.render(reply, usage));

    const fault = this.#faults.next(script.step);
    if (fault) {
      const wire = applyFault(fault, healthy);
      return { disposition: "faulted", note: describeFault(fault), script, wire, stop: fault.stop };
    }
    decision.commit();
    return { disposition: "served", script, sightings, reply, usage, wire: healthy };
  }
}
