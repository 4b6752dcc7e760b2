import { isRecord, tryParseJson } from "../../base/json.ts";
import { expectedResult } from "../../model/expected-result.ts";
import { textOf, type Message } from "../../prompt/prompt.ts";
import { reads } from "../../prompt/reading.ts";
import { findCall } from "../../scenarios/calls.ts";
import { callsOf } from "../../scenarios/scenario.ts";
import type { Facts } from "../../schema/facts.ts";
import { apiOrFirst } from "../../wire/formats.ts";
import type { TrialRecord } from "../record.ts";

/** V8 words these, and adds a line and column from Node 22 on. */
const PARSER_ERROR = /(in|after) JSON at position \d/;

function unrequestedFields({ attempts, bodies }: TrialRecord): string {
  const { basicFields } = apiOrFirst(attempts[0]?.path ?? "");
  const body = tryParseJson(bodies[0] ?? "");
  const keys = Object.keys(isRecord(body) ? body : {});
  return keys
    .filter((key) => !basicFields.includes(key))
    .sort()
    .join(", ");
}

/** Whether a tool message holds another call's result in place of its own call's. */
function resultsMisplaced({ scenario }: TrialRecord, messages: Message[]): boolean {
  const results = callsOf(scenario).flatMap((call) => expectedResult(scenario, call)?.result ?? []);
  const replayed = messages.flatMap(({ calls }) => calls);
  return messages.some(({ callId, text }) => {
    const [call, ...others] = replayed.filter(({ id }) => id === callId);
    const scripted =
      call && others.length === 0 && findCall(scenario, call.name, tryParseJson(call.arguments));
    const own = scripted && expectedResult(scenario, scripted)?.result;
    return own && !reads(text, own) && results.some((result) => reads(text, result));
  });
}

/** What the last request shows of how the framework keeps its history. */
function replayFacts(record: TrialRecord): Facts {
  const messages = record.accepted.at(-1)?.prompt.messages ?? [];
  const calls = messages.flatMap((message) => message.calls);
  if (calls.length < 2) return {};
  const ids = calls.map(({ id }) => id);
  const tasksIn = (each: Message[]) => textOf(each).split(record.scenario.task).length;
  const taskDoubled = tasksIn(messages) > tasksIn(record.accepted[0]?.prompt.messages ?? []);
  return {
    distinctCallIds: !ids.includes("") && new Set(ids).size === ids.length,
    historyDoubled:
      taskDoubled || new Set(calls.map((call) => JSON.stringify(call))).size < calls.length,
    resultsMisplaced: resultsMisplaced(record, messages),
  };
}

export function requestFacts(record: TrialRecord): Facts {
  const { scenario, attempts, bodies } = record;
  const rejected = (index: number) => attempts[index]?.response.status === 400;
  const resent = bodies.filter(
    (body, index) => index > 0 && rejected(index - 1) && bodies[index - 1] === body,
  );
  const refused = attempts.filter(({ disposition }) => disposition === "refused");
  return {
    refusals: refused.length,
    ...(refused[0] && { refusal: refused[0].note }),
    rejections: attempts.filter((_, index) => rejected(index)).length,
    ...(attempts.some((_, index) => rejected(index)) && { identicalResends: resent.length }),
    ...(scenario.faults.some(({ when }) => when) && {
      unrequestedFields: unrequestedFields(record),
    }),
    ...(bodies.some((body) => PARSER_ERROR.test(body)) && { sentParserError: true }),
    ...replayFacts(record),
  };
}
