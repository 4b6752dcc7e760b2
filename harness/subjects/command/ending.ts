import { constants } from "node:os";
import { asText } from "../../base/json.ts";
import { expectedAnswer, type Scenario } from "../../scenarios/scenario.ts";
import { eventsOf, type Ending, type Json, type TraceEvent } from "../../schema/trace.ts";
import type { Exit, Printed } from "./agent-process.ts";
import {
  allOf,
  copiesOf,
  errorIn,
  errorWords,
  hasFalseStart,
  newLines,
  tellsOfNoSteps,
} from "./output.ts";
import { statedError, valueAt, type ResultContract } from "./result.ts";
import type { Observed } from "./subject.ts";

/** A run of the command, with the requests that it made. */
export interface CommandRun extends Observed {
  events: TraceEvent[];
  /** When it ended or was stopped. */
  at: number;
}

/** What the healthy run printed, and whether the answer could be read in it. */
export interface Habits {
  healthy: Printed;
  printsAnswer: boolean;
  /** Where it was, and how often. A run with fewer copies has only logged the model's reply. */
  answerIn: keyof Printed;
  copies: number;
  contract: ResultContract;
}

function answerText(run: Printed, stream: keyof Printed, { answerPath }: ResultContract): string {
  return answerPath === undefined ? run[stream] : asText(valueAt(answerPath, run) ?? "");
}

export function habitsOf(healthy: Printed, answer: Json, contract: ResultContract): Habits {
  const count = (stream: keyof Printed) => copiesOf(answer, answerText(healthy, stream, contract));
  const answerIn = count("stdout") === 0 && count("stderr") > 0 ? "stderr" : "stdout";
  const copies = count(answerIn);
  return { healthy, printsAnswer: copies > 0, answerIn, copies, contract };
}

const FATAL_SIGNALS = ["SIGILL", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV"] as const;

/** A shell reports a child that a signal killed as 128 plus the signal's number. */
function fatalSignal({ code, signal }: Exit): string | undefined {
  return signal ?? FATAL_SIGNALS.find((name) => code === 128 + constants.signals[name]);
}

/** Whether the last thing that the provider sent was the whole answer. */
export function wasServedAnswer(run: CommandRun): boolean {
  const last = eventsOf(run, "request").at(-1);
  return last?.disposition === "served" && last.reply?.kind === "answer";
}

function stoppedEnding(scenario: Scenario, { end, at }: CommandRun): Ending {
  const message = `The probe stopped the run at its limit of ${scenario.maxAttempts} requests.`;
  return { at, status: "hung", ...(end === "overrun" && { error: { type: "limit", message } }) };
}

/** What a run's exit status and output come to, in the words that an adapter would report. */
export function endingOf(scenario: Scenario, run: CommandRun, habits: Habits): Ending {
  const { end, at } = run;
  if (typeof end === "string") return stoppedEnding(scenario, run);
  const signal = fatalSignal(end);
  const crash = signal ? `The process ended with ${signal}.` : run.crash;
  if (crash) return { at, status: "crashed", error: { type: "crash", message: crash } };

  const { healthy, contract } = habits;
  const code = end.code ?? 0;
  const requests = eventsOf(run, "request");
  const stated = statedError(run, healthy, contract);
  if (code !== 0 || stated) {
    const looped = requests.filter(({ reply }) => reply?.kind === "calls").length > 1;
    return looped && tellsOfNoSteps(run, healthy)
      ? { at, status: "exhausted", output: newLines(allOf(run), healthy).join("\n") }
      : { at, status: "raised", error: stated ?? errorIn(run, healthy, code) };
  }

  const answer = expectedAnswer(scenario);
  const text = answerText(run, habits.answerIn, contract);
  if (habits.printsAnswer ? copiesOf(answer, text) >= habits.copies : wasServedAnswer(run)) {
    const garbled = requests.length > 1 && hasFalseStart(text, answer);
    return { at, status: "returned", output: garbled ? text.trim() : answer };
  }
  const output = contract.answerPath ? text : newLines(run.stdout, healthy).join("\n");
  const hint = (contract.statusPath ?? contract.errorLine) ? undefined : errorWords(run, healthy);
  return { at, status: "returned", output, hint };
}
