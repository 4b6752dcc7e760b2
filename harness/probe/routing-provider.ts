import { asText } from "../base/json.ts";
import { limits } from "../base/limits.ts";
import { unique } from "../base/lists.ts";
import { SHARED_MODEL } from "../base/shared-model.ts";
import type { ModelRequest, Provider } from "../gateway/provider.ts";
import { textOf } from "../prompt/prompt.ts";
import { reads } from "../prompt/reading.ts";
import { scriptedProvider, ScriptedResponder } from "../providers/scripted.ts";
import { expectedAnswer } from "../scenarios/scenario.ts";
import type { Script } from "../scenarios/script-schema.ts";
import type { Redactor } from "../subjects/command/redact.ts";
import { lookUp } from "../wire/formats.ts";
import { isMain, readCall, type ModelCall, type Routing } from "./calls.ts";
import { untilRepeated } from "./outage.ts";

/** For an agent that looks for its model in the list before it asks anything. */
const USUAL_MODELS = ["gpt-4o", "gpt-4.1", "gpt-4.1-mini", "gpt-5", "gpt-5-mini"];
const OTHER_ANSWER = "This is a reply to another of your calls.";

/** What the agent asked beside its main conversation. */
export interface SideCalls {
  /** The requests that are not in the trace, each as its method and path. */
  untraced: string[];
  /** Why any of them were refused. */
  otherRefusals: string[];
}

interface RoutingOptions {
  redactor: Redactor;
  model: string;
  routing: Routing | undefined;
  /** The provider adds to it. */
  side: SideCalls;
}

function belongsToMain(request: ModelRequest, call: ModelCall | undefined, routing: Routing) {
  if (call) return isMain(call, routing);
  return [routing.main, ...routing.others].some(({ path }) => path === request.path);
}

/**
 * The script, for an agent that may do more than one conversation's work. Its other calls, such as
 * a planner's or a title's, are served with no fault and stay out of the trace, so that they are
 * never taken for retries.
 */
export function routingProvider({ redactor, model, routing, side }: RoutingOptions): Provider {
  return (scenario) => {
    const answering = (script: Script) =>
      new ScriptedResponder({ ...scenario, faults: [], script });
    const answer = expectedAnswer(scenario);
    const last = scenario.script.slice(-1).map((step) => ({ ...step, needs: [] }));
    const main = untilRepeated(scriptedProvider, scenario);
    // It passes the answer on when it is shown it, as a last call that tidies the wording would.
    const relay = answering(last);
    // An agent that parses the answer needs the same from each of its calls.
    const other = answering(
      typeof answer === "string" ? [{ answer: OTHER_ANSWER, forever: false }] : last,
    );
    const note = (request: string) =>
      side.untraced.length < limits.attempts && side.untraced.push(redactor.redact(request));

    return {
      // An agent may have a key from a source that the probe cannot read.
      seeKey: (key) => redactor.hide(key),

      lookUp(path) {
        note(`GET ${path}`);
        return lookUp(path, { ids: unique([model, SHARED_MODEL, ...USUAL_MODELS]), any: true });
      },

      respond(attempt) {
        const { request } = attempt;
        const call = routing && readCall(request, scenario.provider);
        if (!routing || belongsToMain(request, call, routing)) return main.respond(attempt);
        if (!note(`POST ${request.path}`)) return attempt.stopTrial();
        const shown = reads(textOf(call?.prompt.messages ?? []), asText(answer));
        const reply = (shown ? relay : other).answerTo(request);
        if (reply.disposition === "refused") side.otherRefusals.push(reply.note ?? "");
        attempt.answerUntraced(reply.wire);
      },
    };
  };
}
