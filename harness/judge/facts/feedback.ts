import { reads } from "../../prompt/reading.ts";
import { argsOf, callsOf, type Scenario } from "../../scenarios/scenario.ts";
import type { Call } from "../../scenarios/script-schema.ts";
import type { Facts } from "../../schema/facts.ts";
import { argumentProblem } from "../../tools/arguments.ts";
import type { TrialRecord } from "../record.ts";
import { modelText } from "../rule-subject.ts";

const STACK = /Traceback \(most recent call last\)|File \\?"[^"]+", line \d+|\bat .*:\d+:\d+/;

function names(text: string, word: string): boolean {
  const letters = word.replace(/\W/g, ".");
  return new RegExp(`(?<!\\w)${letters}(?!\\w)`).test(text.replace(/\\n/g, "\n"));
}

/** What the words of the feedback give the model to act on. What does not apply is left out. */
function describeFeedback(scenario: Scenario, call: Call, feedback: string): Facts {
  const tool = scenario.tools.find(({ name }) => name === call.tool);
  const problem = tool && argumentProblem(tool.parameters, argsOf(call));
  const stray = problem?.argument !== undefined && tool && !(problem.argument in tool.parameters);
  const choices = tool
    ? stray && Object.keys(tool.parameters)
    : scenario.tools.map(({ name }) => name);
  return {
    feedback,
    feedbackNamesTool: names(feedback, call.tool),
    feedbackLeaksStack: STACK.test(feedback),
    ...(problem?.argument !== undefined && {
      feedbackNamesArgument: names(feedback, problem.argument),
    }),
    ...(choices && { feedbackNamesChoices: choices.every((choice) => names(feedback, choice)) }),
  };
}

/** Facts about the first step of the script that holds a call which is meant to fail. */
export function feedbackFacts({ scenario, served }: TrialRecord): Facts {
  const index = scenario.script.findIndex((step) =>
    step.calls?.some((c) => c.until === "feedback"),
  );
  const calls = scenario.script[index]?.calls ?? [];
  const place = calls.findIndex((call) => call.until === "feedback");
  const bad = calls[place];
  if (!bad) return {};

  const next = served.find(({ event }) => event.sightings.some(({ step }) => step === index + 1));
  const seen = next?.event.sightings ?? [];
  const onBad = seen.find(({ call }) => call === place);
  const onGood = seen.filter(({ call }) => calls[call]?.until === "result");
  return {
    badCallReported: onBad !== undefined && onBad.saw !== "nothing",
    ...(calls.some((call) => call.until === "result") && {
      goodResultDelivered: onGood.length > 0 && onGood.every(({ saw }) => saw === "result"),
    }),
    ...(onBad?.saw === "feedback" && describeFeedback(scenario, bad, onBad.text ?? "")),
  };
}

/** How much of a tool's exception a framework passes on to the model. */
export function toolErrorFacts(record: TrialRecord): Facts {
  const { throws, cause } = callsOf(record.scenario).find((call) => call.throws) ?? {};
  if (!throws) return {};
  const told = modelText(record);
  if (STACK.test(told)) return { toolErrorSent: "stack" };
  if (cause && reads(told, cause)) return { toolErrorSent: "cause" };
  return { toolErrorSent: reads(told, throws) ? "message" : "nothing" };
}
