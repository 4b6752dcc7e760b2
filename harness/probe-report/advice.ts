import type { Fault } from "../scenarios/fault-schema.ts";
import { callsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Trial } from "../schema/results.ts";

const hasErrorEvent = ({ frames = [] }: Fault) => frames.some((frame) => "error" in frame);

/** What to do about a fault that was taken for a success. The first that fits is given. */
const UNNOTICED: [fits: (fault: Fault) => unknown, advice: string][] = [
  [
    ({ reply }) => reply?.refusal,
    "Check the reply for a refusal, which comes apart from its text. Pass the refusal to the caller as an error, and do not ask again.",
  ],
  [
    ({ reply }) => reply?.finish === "filter",
    "Check why the reply ended. If the content filter stopped it, drop the partial text and report an error. Asking again will not help.",
  ],
  [
    ({ reply }) => reply?.finish === "length",
    "Check why the reply ended. If it reached the output limit, raise the limit or report an error. Never run a call that was cut off.",
  ],
  [
    ({ status = 200, error }) => status >= 400 || error,
    "Check the HTTP status, and do not catch the client's error only to go on. Try again after a 429 or a 5xx, and otherwise report an error.",
  ],
  [
    hasErrorEvent,
    "A stream can hold an error after it began with status 200. Handle that event: drop the partial text, then try again or report an error.",
  ],
  [
    ({ stop }) => stop?.then === "hang" || stop?.at === "start",
    "A timeout or a lost connection was caught and hidden. Try again, or report an error.",
  ],
  [
    ({ frames, stop }) => frames ?? stop,
    "Accept a reply only once the provider has said that it is finished. If it ends before that, drop the partial text, then try again or report an error.",
  ],
  [
    ({ reply }) => reply?.dropCalls && !reply.text,
    "Check that the reply has text or a tool call. If it has neither, ask again or report an error.",
  ],
  [
    () => true,
    "Status 200 does not prove that the body holds a finished answer. Check that it does, and report an error if not.",
  ],
];

/** Only for a repeated action, or an outcome that the scenario does not accept. */
export function adviceFor(scenario: Scenario, trial: Trial): string | undefined {
  const { outcome, harm, facts } = trial;
  if (harm === "unsafe-action" && facts.repeatedSteps) {
    return "Retry the failed request with the history that it had, and never the whole run. Give each action an idempotency key as well.";
  }
  if (outcome === "answered" || outcome === "unsupported" || outcome === "unavailable") return;
  const { outcomes } = scenario.expect;
  if (["pass", "info"].includes(outcomes[outcome] ?? "fail")) return;
  if (callsOf(scenario).some(({ until }) => until === "feedback")) {
    return "Send the model an error as the result of that call, and go on. It corrects itself when told.";
  }
  if (outcome === "hung") {
    return "Limit the retries and their waits, and give each request a timeout.";
  }
  if (outcomes.raised === undefined) {
    // A user's own scenario may well demand an answer after a real fault.
    if (!scenario.origin.userDefined) return "The reply was whole, so accept it in this form too.";
    if (outcome === "raised") return undefined;
  }
  if (outcome === "raised") return "Try again: the next request would have succeeded.";
  if (outcome !== "silent") return undefined;
  return UNNOTICED.find(([fits]) => scenario.faults.some(fits))?.[1];
}
