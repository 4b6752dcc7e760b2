import type { JsonObject } from "../base/json.ts";
import { applyFault, countsAsServed } from "../faults/apply.ts";
import { changeReply } from "../faults/change-reply.ts";
import { describeFault } from "../faults/describe.ts";
import { editReply } from "../faults/edit-reply.ts";
import { FaultSchedule, inFault } from "../faults/schedule.ts";
import {
  refuse,
  type Answer,
  type Attempt,
  type ModelRequest,
  type Provider,
  type Responder,
} from "../gateway/provider.ts";
import { ScriptedModel } from "../model/scripted-model.ts";
import { replacesReply } from "../scenarios/fault-reach.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { Reply } from "../schema/trace.ts";
import { Endpoints, type ReadRequest } from "../wire/endpoints.ts";
import { Refusal } from "../wire/refusal.ts";
import { replyResponse } from "../wire/response.ts";

/** The scripted provider in one trial: its checks, then its model, then the scenario's faults. */
export class ScriptedResponder implements Responder {
  readonly #model: ScriptedModel;
  readonly #faults: FaultSchedule;
  readonly #endpoints: Endpoints;

  constructor(private readonly scenario: Scenario) {
    this.#model = new ScriptedModel(scenario);
    this.#faults = new FaultSchedule(scenario.faults);
    this.#endpoints = new Endpoints(scenario.provider);
  }

  respond(attempt: Attempt): void {
    attempt.answer(this.answerTo(attempt.request));
  }

  hear(text: string): void {
    this.#model.hear(text);
  }

  answerTo(request: ModelRequest): Answer {
    try {
      return this.#consultModel(this.#endpoints.accept(request), request.bytes.length);
    } catch (error) {
      if (error instanceof Refusal) return refuse(request.path, error);
      throw error;
    }
  }

  #consultModel(request: ReadRequest, bytes: number): Answer {
    const { api, prompt, body, stream } = request;
    const decision = this.#model.decide(prompt, api.callIdPrefix);
    const { reply, feedback: sightings, position: script } = decision;
    const fault = this.#faults.next({ position: script, api: api.id, stream, body, prompt, bytes });
    const estimate = {
      promptTokens: api.tokens.messages(prompt.messages) + api.tokens.schemas(prompt),
      completionTokens: api.tokens.completion(reply),
    };
    const meant = request.render(changeReply(reply, estimate, fault?.reply));
    const { rendered, wire, dealt } = this.#send(request, meant, reply, fault);
    const note = fault && describeFault(fault);
    const interrupt = fault?.interrupt;
    if (fault && !countsAsServed(fault)) {
      const shown = replacesReply(fault) ? undefined : reply;
      return { disposition: "faulted", script, wire, note, fault: dealt, interrupt, reply: shown };
    }
    decision.commit();
    request.remember?.(wire.chunks.join(""));
    const usage = api.usageIn(rendered) ?? estimate;
    return {
      disposition: "served",
      script,
      wire,
      note,
      fault: dealt,
      interrupt,
      sightings,
      reply,
      usage,
    };
  }

  /** The response, and for the trace which fault it had and which of its edits were not made. */
  #send(request: ReadRequest, meant: JsonObject, reply: Reply, fault: Fault | undefined) {
    if (!fault) return { rendered: meant, wire: replyResponse(request, meant), dealt: undefined };
    const index = this.scenario.faults.indexOf(fault);
    return inFault(index, () => {
      const edited = editReply(fault, request, meant, reply);
      const { missed: inFrames = [], ...wire } = applyFault(fault, request, edited.body);
      const missed = [...edited.missed, ...inFrames];
      return {
        rendered: edited.body,
        wire,
        dealt: { index, ...(missed.length > 0 && { missed }) },
      };
    });
  }
}

export const scriptedProvider: Provider = (scenario) => new ScriptedResponder(scenario);
