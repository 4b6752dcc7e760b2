import { rounded } from "../base/exact-integer.ts";
import { asText, tryParseExactJson } from "../base/json.ts";
import { normalizeOnce, reads } from "../prompt/reading.ts";
import { argsOf, callsOf, scriptsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Call } from "../scenarios/script-schema.ts";
import type { ToolResult } from "../tools/definition.ts";
import { expectedResult } from "./expected-result.ts";

// The model knows a result by its text alone only when nothing else can hold that text.

/** Letters and digits. A shorter text turns up in a prompt by chance. */
const SHORTEST_MARK = 6;

function ownTexts(scenario: Scenario, call: Call): string[] {
  const { task, instructions, followUp, team, tools } = scenario;
  const steps = scriptsOf(scenario).flat();
  return [
    ...[task, instructions, followUp?.task],
    ...(team?.roles ?? []).map((role) => role.instructions),
    ...tools.map(({ name, description }) => `${name} ${description}`),
    ...steps.flatMap((step) => [step.say, step.badAnswer, step.delegate?.message]),
    ...steps.flatMap(({ tasks = [] }) => tasks.flatMap(({ message, answer }) => [message, answer])),
    ...callsOf(scenario).flatMap((other) => [
      other.raw ?? asText(argsOf(other)),
      other === call ? undefined : expectedResult(scenario, other)?.result,
    ]),
  ].filter((text) => text !== undefined);
}

const marks = new WeakMap<Call, boolean>();

/** Whether a call's result is in none of the scenario's other texts, and too long for chance. */
export function isMark(scenario: Scenario, call: Call, result: string): boolean {
  let mark = marks.get(call);
  if (mark === undefined) {
    const isElsewhere = (text: string) => reads(text, result, normalizeOnce(text));
    mark =
      normalizeOnce(result).length >= SHORTEST_MARK && !ownTexts(scenario, call).some(isElsewhere);
    marks.set(call, mark);
  }
  return mark;
}

/** The texts that a result may have. A JavaScript client rounds the large integers of an object. */
export function formsOf({ result, json }: ToolResult): string[] {
  if (!json || !/\d{16}/.test(result)) return [result];
  return [result, asText(rounded(tryParseExactJson(result)))];
}

const wordsOf = (text: string) =>
  ` ${text
    .replace(/\\+[nrt]|[^a-z\d]/gi, " ")
    .replace(/ +/g, " ")
    .trim()} `;

/** Whether a reply to a call holds its result. A short one must not be part of a longer word. */
export function holdsResult(reply: string, result: string): boolean {
  if (result.trim() === "") return true;
  const isShortWord = normalizeOnce(result).length < SHORTEST_MARK && /^[ -~]*$/.test(result);
  return (
    reads(reply, result) &&
    (!isShortWord || wordsOf(reply).includes(wordsOf(result).trimEnd() + " "))
  );
}

/** Whether a reply is the result and nothing more, apart from quotes and escapes. */
export function isResult(reply: string, result: string): boolean {
  return normalizeOnce(reply) === normalizeOnce(result) && holdsResult(reply, result);
}
