import { expectedResult } from "../../gateway/model/expected-result.ts";
import { findCall } from "../../gateway/tool-desk.ts";
import type { Facts } from "../../results/facts-schema.ts";
import { argsOf, type Scenario } from "../../scenarios/scenario.ts";
import type { Call } from "../../scenarios/script-schema.ts";
import { argumentProblem } from "../../tools/definition.ts";
import type { TrialRecord } from "../record.ts";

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
export function feedbackFacts({ scenario, served, toolRuns }: TrialRecord): Facts {
  const index = scenario.script.findIndex((step) =>
    step.calls?.some((c) => c.until === "feedback"),
  );
  const calls = scenario.script[index]?.calls ?? [];
  const place = calls.findIndex((call) => call.until === "feedback");
  const bad = calls[place];
  if (!bad) return {};

  // A run that matches no well-formed call of the script can only have come from the broken one.
  const wellFormed = (call: Call | undefined) => call && expectedResult(scenario, call);
  const ranOnBadInput = toolRuns.some(
    ({ name, args }) => !wellFormed(findCall(scenario, name, args)),
  );
  const next = served.find(({ event }) => event.sightings.some(({ step }) => step === index + 1));
  const sightings = next?.event.sightings ?? [];
  const onBad = sightings.find(({ call }) => call === place);
  const onGood = sightings.filter(({ call }) => calls[call]?.until === "result");
  return {
    toolRanOnBadInput: ranOnBadInput,
    badCallReported: onBad !== undefined && onBad.saw !== "nothing",
    ...(calls.some((call) => call.until === "result") && {
      goodResultDelivered: onGood.length > 0 && onGood.every(({ saw }) => saw === "result"),
    }),
    ...(onBad?.saw === "feedback" && describeFeedback(scenario, bad, onBad.text ?? "")),
  };
}
