import { hashOf } from "../base/hash.ts";
import { asText } from "../base/json.ts";
import type { Prompt } from "../prompt/prompt.ts";
import { Reading } from "../prompt/reading.ts";
import { expectedAnswer, type Scenario } from "../scenarios/scenario.ts";
import type { Call, Script } from "../scenarios/script-schema.ts";
import type { CallFeedback, Reply, RequestEvent } from "../schema/trace.ts";
import { evidenceOn, type View } from "./evidence.ts";
import { expectedResult } from "./expected-result.ts";
import { locateScript } from "./locate-script.ts";
import { withOwnNames } from "./mcp-names.ts";
import { Memory } from "./memory.ts";
import { moveAt, nextMove, type Move } from "./next-move.ts";
import { speakCode, wantsCode } from "./speak-code.ts";
import { speakTools } from "./speak-tools.ts";
import type { Utterance } from "./utterance.ts";

export interface Decision {
  position: NonNullable<RequestEvent["script"]>;
  feedback: CallFeedback[];
  reply: Reply;
  /** Call this when the reply is served. A faulted attempt leaves the model as it was. */
  commit(): void;
}

/** Shaped like the provider's ids, the same in every run, and sorting in the order of the calls. */
function callId(prefix: string, reply: number, call: number): string {
  const serial = `${String(reply).padStart(5, "0")}${String(call).padStart(3, "0")}`;
  return `${prefix}${serial}${hashOf(serial)}`;
}

function cutAtStop(text: string | null, stops: string[]): string | null {
  return stops.reduce((kept, stop) => (stop && kept ? (kept.split(stop)[0] ?? "") : kept), text);
}

function feedbackIn(view: View): CallFeedback[] {
  const last = view.memory.lastCalls;
  return (last?.calls ?? []).flatMap((call) => {
    if (!last?.step.calls) return [];
    const evidence = evidenceOn(view, last.step, call);
    return { step: last.number, call: last.step.calls.indexOf(call), ...evidence };
  });
}

function noteAsked({ scenario, reading, memory }: View, call: Call): void {
  if (memory.asked.has(call)) return;
  memory.asked.add(call);
  const expected = expectedResult(scenario, call);
  if (expected && reading.shows(expected.result)) memory.shownEarly.add(call);
}

/** A move in the client's dialect, joined with the next step's call when the script asks for that. */
function speak(view: View, script: Script, index: number, move: Move): Utterance {
  const { scenario, reading, memory } = view;
  if (wantsCode(reading)) return speakCode(scenario, reading, move);
  const own = speakTools(scenario, reading.prompt, move);
  const [step, next] = script.slice(index);
  if (!step?.withNext || !next || memory.readBefore.has(step) || own.kind !== "calls") return own;
  const ending = speakTools(scenario, reading.prompt, moveAt(view, next, next.calls ?? []));
  if (ending.calls.length === 0) return own;
  const parts = step.withNext === "before" ? [own, ending] : [ending, own];
  return { ...ending, calls: parts.flatMap(({ calls }) => calls) };
}

/** The model of one trial. Its reply follows from the scenario and what the request shows. */
export class ScriptedModel {
  readonly #memory = new Memory();

  constructor(private readonly scenario: Scenario) {}

  /** Lets the model recognise a reply of the harness, however a framework passes it on. */
  hear(text: string): void {
    this.#memory.heard.set(text, true);
  }

  decide(request: Prompt, callIdPrefix = "call_"): Decision {
    const { scenario } = this;
    const memory = this.#memory;
    const { prompt, offeredName } = withOwnNames(scenario, request);
    const reading = new Reading(prompt);
    const view = { scenario, reading, memory };
    const { script, role, turn } = locateScript(scenario, reading);
    const answer = script.at(-1)?.answer ?? expectedAnswer(scenario);
    const { index, move } = nextMove(view, script, answer);
    const { kind, text, calls, declined } = speak(view, script, index, move);
    const numbered = calls.map((call, place) => {
      return { ...call, id: callId(callIdPrefix, memory.replies, place) };
    });

    return {
      position: { role, turn, step: index + 1 },
      feedback: feedbackIn(view),
      reply: {
        kind,
        text: cutAtStop(text, prompt.stop),
        calls: numbered.map(({ id, name, arguments: args }) => ({
          id,
          name: offeredName(name),
          arguments: args,
        })),
      },
      commit() {
        memory.replies++;
        memory.lastCalls = undefined;
        memory.declined = declined ?? memory.declined;
        const step = script[index];
        if (!step || kind === "decline") return;
        if (!memory.readBefore.has(step)) memory.readBefore.set(step, reading.lines());
        for (const { id, scripted } of numbered) if (scripted) memory.issued.set(id, scripted);
        const made = move.kind === "calls" ? move.calls : [];
        for (const call of [...made, ...numbered.flatMap(({ scripted }) => scripted ?? [])]) {
          noteAsked(view, call);
        }
        if (move.kind === "calls")
          memory.lastCalls = { step, number: index + 1, calls: move.calls };
        if (move.kind === "answer") memory.said.add(asText(move.answer));
      },
    };
  }
}
