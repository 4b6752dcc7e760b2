import { isDeepStrictEqual } from "node:util";
import { tryParseExactJson, tryParseJson } from "../base/json.ts";
import { reads, type Reading } from "../prompt/reading.ts";
import { argsOf, callsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Call, Step } from "../scenarios/script-schema.ts";
import type { CallFeedback } from "../schema/trace.ts";
import type { ToolResult } from "../tools/definition.ts";
import { expectedResult } from "./expected-result.ts";
import { formsOf, holdsResult, isMark, isResult } from "./find-result.ts";
import { holdsValue, isEmptyValue } from "./find-value.ts";
import type { Memory } from "./memory.ts";
import { EMPTY, TROUBLE } from "./trouble.ts";

export type Evidence = Pick<CallFeedback, "saw" | "text">;

export interface View {
  scenario: Scenario;
  reading: Reading;
  memory: Memory;
}

/** The text of the tool message that answers a call, found by its id or else by its content. */
function tiedText({ reading, memory }: View, call: Call): string | undefined {
  let ids = new Set<string>();
  let found: string | undefined;
  for (const message of reading.prompt.messages) {
    if (message.callId !== undefined && ids.has(message.callId)) found = message.text;
    if (message.calls.length === 0) continue;
    const ours = message.calls.filter(({ id, name, arguments: text }) => {
      const issued = memory.issued.get(id);
      if (issued) return issued === call;
      const sameArgs =
        text === call.raw || isDeepStrictEqual(tryParseExactJson(text), argsOf(call));
      return name === call.tool && sameArgs;
    });
    ids = new Set(ours.map(({ id }) => id));
  }
  return found;
}

/** What others have written to the model since it first gave a step. */
export function newText({ reading, memory }: View, step: Step): string {
  const earlier = memory.readBefore.get(step);
  return earlier ? reading.linesSince(earlier).join("\n").trim() : "";
}

/** New text that may be about a call: not a tool message for another, nor another's result. */
function looseText(view: View, step: Step, call: Call): string {
  const { scenario } = view;
  const others = callsOf(scenario).filter((other) => other !== call);
  const theirs = others.flatMap((other) => [
    other.until === "result" ? expectedResult(scenario, other)?.result : undefined,
    tiedText(view, other),
  ]);
  return theirs
    .reduce<string>((text, part) => text.replace(part ?? "", ""), newText(view, step))
    .trim();
}

function isFeedback(view: View, call: Call, text: string, tied: boolean): boolean {
  if (EMPTY.test(text)) return false;
  if (call.until === "reply" || TROUBLE.test(text)) return true;
  const expected = expectedResult(view.scenario, call);
  // When the tool itself fails, a calm reply in its place hides the failure.
  if (expected?.ok === false) return reads(text, expected.result);
  const isPassedOn = (reply: string) => reply.trim() !== "" && holdsResult(text, reply);
  return tied || [...view.memory.heard.keys()].some(isPassedOn);
}

/** Whether another call of the script is the same, so that content cannot tell the two apart. */
function hasEarlierTwin({ scenario }: View, call: Call): boolean {
  const calls = callsOf(scenario);
  return calls
    .slice(0, calls.indexOf(call))
    .some((other) => other.tool === call.tool && isDeepStrictEqual(argsOf(other), argsOf(call)));
}

/** The new lines of each message that is not the reply to a call. */
function looseMessages(view: View, step: Step): string[] {
  const fresh = new Set(
    newText(view, step)
      .split("\n")
      .map((line) => line.trim()),
  );
  return view.reading.prompt.messages
    .filter(({ role, callId }) => role !== "assistant" && !view.memory.issued.has(callId ?? ""))
    .map(({ text }) =>
      text
        .split("\n")
        .filter((line) => fresh.has(line.trim()))
        .join("\n"),
    )
    .filter((text) => text.trim() !== "");
}

/** A native value is known only by its place, since its text is the framework's choice. */
function showsValue(view: View, step: Step, call: Call, value: unknown, ran: boolean): boolean {
  const asked = view.memory.asked.has(call);
  const isEmpty = isEmptyValue(value);
  const tied = tiedText(view, call);
  if (tied !== undefined) {
    if (!asked && hasEarlierTwin(view, call)) return false;
    // Any calm words can stand for an empty value, but only if the tool is known to have run.
    return holdsValue(tied, value) && (ran || !isEmpty || EMPTY.test(tied));
  }
  if (!ran || !asked) return false;
  const texts = looseMessages(view, step);
  return (isEmpty ? texts.slice(0, 1) : texts).some((text) => holdsValue(text, value));
}

/** A framework may encode an image afresh, or move it to a user message, so images are counted. */
function showsImage({ scenario, reading, memory }: View, call: Call): boolean {
  const due = callsOf(scenario).filter((each) => expectedResult(scenario, each)?.mediaType);
  const images = reading.prompt.messages.flatMap((message) => message.images ?? []);
  return memory.asked.has(call) && images.length > due.indexOf(call);
}

/** Whether the request has a call's result: by a text that nothing else holds, or by its place. */
function showsResult(view: View, step: Step, call: Call, expected: ToolResult): boolean {
  const { scenario, reading, memory } = view;
  const forms = formsOf(expected);
  const ran = memory.heard.has(expected.result);
  if (expected.mediaType) return showsImage(view, call);
  if (expected.native) return showsValue(view, step, call, tryParseJson(expected.native), ran);
  const asked = memory.asked.has(call);
  if ((ran || asked) && !memory.shownEarly.has(call) && isMark(scenario, call, expected.result)) {
    return forms.some((form) => reading.shows(form));
  }
  if (!asked && !forms.some((form) => form.trim() === "" || reading.shows(form))) return false;
  const tied = tiedText(view, call);
  if (tied !== undefined) {
    if (!asked && hasEarlierTwin(view, call)) return false;
    const lenient = ran || isMark(scenario, call, expected.result);
    return forms.some((form) => (lenient ? holdsResult : isResult)(tied, form));
  }
  if (!ran || !asked) return false;
  // A code agent, or a framework that writes results into a user message, has no id to go by.
  const text = callsOf(scenario).reduce(
    (rest, other) => rest.replace(tiedText(view, other) ?? "", ""),
    newText(view, step),
  );
  return text.trim() !== "" && forms.some((form) => holdsResult(text, form));
}

/** What a request tells the model about one of its calls, wherever the framework put it. */
export function evidenceOn(view: View, step: Step, call: Call): Evidence {
  const expected = expectedResult(view.scenario, call);
  if (expected?.ok && showsResult(view, step, call, expected)) return { saw: "result" };
  const tied = tiedText(view, call);
  if (call.external) {
    // What that tool replies is unknown, so any reply counts: asking again would run it again.
    const text = tied ?? (looseText(view, step, call) || undefined);
    if (text === undefined) return { saw: "nothing" };
    return call.until === "result" ? { saw: "result" } : { saw: "feedback", text };
  }
  if (call.until === "result") return { saw: "nothing", text: tied };
  const text = tied ?? looseText(view, step, call);
  // A framework that loses a value or an image often leaves an empty reply, and would do so again.
  const isLost = call.until === "reply" && Boolean(expected?.native ?? expected?.mediaType);
  const isTold = (isLost && tied !== undefined) || isFeedback(view, call, text, tied !== undefined);
  const saw = isTold ? "feedback" : "nothing";
  return { saw, text: tied ?? (text || undefined) };
}
