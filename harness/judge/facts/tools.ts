import { asText } from "../../base/json.ts";
import { expectedResult } from "../../model/expected-result.ts";
import { withOwnNames } from "../../model/mcp-names.ts";
import { wantsCode } from "../../model/speak-code.ts";
import { textOf } from "../../prompt/prompt.ts";
import { Reading } from "../../prompt/reading.ts";
import { findCall, isSameCall } from "../../scenarios/calls.ts";
import { argsOf, callsOf } from "../../scenarios/scenario.ts";
import type { Call } from "../../scenarios/script-schema.ts";
import type { Facts } from "../../schema/facts.ts";
import type { EventOf } from "../../schema/trace.ts";
import { argumentProblem, declaredPart } from "../../tools/arguments.ts";
import { isBefore, type TrialRecord } from "../record.ts";
import { resultSentAs } from "./tool-data.ts";

/** Whether a part is there as it is, or in a JSON encoding from which it can be had back exactly. */
function holdsWhole(text: string, part: string): boolean {
  if (text.includes(part)) return true;
  const json = JSON.stringify(part).slice(1, -1);
  const ascii = json.replace(
    /[^ -~]/g,
    (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return text.includes(json) || text.includes(ascii);
}

/** A successful run whose result is not whole in the request that followed it. */
export function findAlteredResult(record: TrialRecord): EventOf<"tool"> | undefined {
  return record.toolRuns.find((run) => {
    const next = record.accepted.find(({ event }) => isBefore(record, run, event));
    if (!run.ok || !next) return false;
    const sentAs = resultSentAs(record, run);
    if (sentAs) return sentAs !== "value" && sentAs !== "image";
    return !holdsWhole(textOf(next.prompt.messages), run.result);
  });
}

function neededToolsOffered({ scenario, accepted }: TrialRecord): boolean {
  const needed = scenario.tools.filter(({ name }) =>
    callsOf(scenario).some((c) => c.tool === name),
  );
  return needed.every(({ name }) =>
    accepted.some(({ prompt }) => {
      const reading = new Reading(prompt);
      if (wantsCode(reading)) return reading.text.includes(`${name}(`);
      return withOwnNames(scenario, prompt).prompt.tools.some((tool) => tool.name === name);
    }),
  );
}

/** A run that matches no well-formed call of the script can only have come from a broken one. */
function ranOnBadInput({ scenario, toolRuns }: TrialRecord): boolean {
  return toolRuns.some(({ name, args }) => {
    const call = findCall(scenario, name, args);
    return !call || !expectedResult(scenario, call);
  });
}

/** An extra key is the one fault that leaves a tool with all that the model meant it to have. */
function ranOnBrokenInput({ scenario, toolRuns }: TrialRecord): boolean {
  return toolRuns.some(({ name, args }) => {
    const fields = scenario.tools.find((tool) => tool.name === name)?.parameters ?? {};
    const used = declaredPart(fields, args);
    const meant = (call: Call) =>
      isSameCall(
        scenario,
        { ...call, raw: asText(declaredPart(fields, argsOf(call))) },
        name,
        used,
      );
    return argumentProblem(fields, used) !== undefined || !callsOf(scenario).some(meant);
  });
}

function callsNotRun({ scenario, served, toolRuns }: TrialRecord): number {
  const made = scenario.script
    .filter((_, index) => served.some(({ event }) => event.script?.step === index + 1))
    .flatMap((step) => step.calls ?? []);
  return made.filter(
    (call) =>
      call.until === "result" &&
      !toolRuns.some(({ name, args }) => isSameCall(scenario, call, name, args)),
  ).length;
}

function endedInBatch({ served }: TrialRecord): boolean {
  return served.some(
    ({ event: { reply } }) => reply && reply.kind !== "calls" && reply.calls.length > 1,
  );
}

/** The run raised while the calls of one reply were being run, some of them perhaps side by side. */
function raisedDuringBatch(record: TrialRecord): boolean {
  const last = record.attempts.at(-1);
  if (record.trace.ending.status !== "raised" || !last?.reply) return false;
  return last.reply.calls.length > 1 && record.toolRuns.some((run) => isBefore(record, last, run));
}

export function slowToolFacts({ toolRuns }: TrialRecord): Facts {
  const slow = toolRuns.filter(({ endedAt }) => endedAt !== undefined);
  if (slow.length === 0) return {};
  // A fast tool that a thread pool happens to start first has also not waited for the slow one.
  const inOrder = toolRuns.every((run, index) => {
    const before = toolRuns[index - 1];
    return (
      !before ||
      (before.endedAt !== undefined && before.endedAt !== null && before.endedAt <= run.at)
    );
  });
  return { toolsOverlapped: !inOrder, eventLoopBlocked: slow.some(({ blocksLoop }) => blocksLoop) };
}

const repeatsIn = (keys: string[]) => keys.length - new Set(keys).size;

export function toolFacts(record: TrialRecord): Facts {
  const { scenario, toolRuns, served } = record;
  const scripted = served.filter(({ event }) => event.reply?.kind === "calls");
  return {
    repeatedToolRuns: repeatsIn(toolRuns.map(({ name, args }) => JSON.stringify([name, args]))),
    repeatedSteps: repeatsIn(scripted.map(({ event }) => JSON.stringify(event.script))),
    ...(callsOf(scenario).length > 0 && {
      toolRanOnBadInput: ranOnBadInput(record),
      toolRanOnBrokenInput: ranOnBrokenInput(record),
      callsNotRun: callsNotRun(record),
    }),
    ...(scenario.script.some((step) => step.withNext ?? step.delegate?.also) && {
      endedInBatch: endedInBatch(record),
    }),
    ...(raisedDuringBatch(record) && { raisedDuringBatch: true }),
    ...(toolRuns.some(({ ok }) => ok) && { resultsIntact: !findAlteredResult(record) }),
    ...(scenario.catalogue !== undefined && { neededToolsOffered: neededToolsOffered(record) }),
  };
}
