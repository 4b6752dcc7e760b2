import { isExactInteger } from "../base/exact-integer.ts";
import { asText, isRecord } from "../base/json.ts";
import { kindOf } from "../tools/native-value.ts";
import { holdsResult } from "./find-result.ts";
import { TROUBLE } from "./trouble.ts";

// A native value has no one text, because each framework writes it in its own way. The model takes
// any text in which it can read every part of the value, and which does not tell of trouble.

type Test = (text: string) => boolean;

/** A date as ISO text, as Python's repr, and as JavaScript's `toString` and `toUTCString`. */
function dateForms(iso: string): string[] {
  const date = new Date(iso);
  const [, day, month, year, time] = date.toUTCString().split(" ");
  const numbers = iso.split(/\D/).slice(0, 5).map(Number);
  return [
    iso.slice(0, 19),
    `${iso.slice(0, 10)} ${time}`,
    `datetime(${numbers.join(", ")}`,
    `${day} ${month} ${year} ${time}`,
    date.toString().slice(4, 24),
  ];
}

/** The same number, with or without zeros at the end of its fraction. */
function holdsNumber(text: string, digits: string): boolean {
  const shortest = (number: string) =>
    number.includes(".") ? number.replace(/\.?0*$/, "") : number;
  const found = text.match(/-?\d+(\.\d{1,100})?(e[+-]?\d+)?/g) ?? [];
  return found.some((number) => shortest(number) === shortest(digits));
}

/** One test for each part that says something. Null and empty parts may be written in any way. */
function testsOf(value: unknown): Test[] {
  if (kindOf(value) === "null" || value === "") return [];
  if (typeof value === "string") return [(text) => holdsResult(text, value)];
  if (typeof value === "boolean") return [(text) => holdsResult(text.toLowerCase(), `${value}`)];
  if (Array.isArray(value)) return value.flatMap(testsOf);
  if (!isRecord(value) || isExactInteger(value))
    return [(text) => holdsNumber(text, asText(value))];
  const { $date, $decimal } = value;
  if (typeof $decimal === "string") return [(text) => holdsNumber(text, $decimal)];
  if (typeof $date === "string") {
    return [(text) => dateForms($date).some((form) => text.includes(form))];
  }
  return Object.entries(value).flatMap(([key, each]) => {
    const tests = testsOf(each);
    return tests.length > 0 ? [...testsOf(key), ...tests] : [];
  });
}

export const isEmptyValue = (value: unknown): boolean => testsOf(value).length === 0;

const ALARMS = new RegExp(`${TROUBLE.source}|serializ|serialis|traceback|unsupported`, "gi");
const NO_ERROR = /error["']: ?(false|null|none)\b/gi;

/** Whether a text tells of trouble, in words that are not the value's own. */
export function tellsOfTrouble(text: string, value: unknown): boolean {
  const own = asText(value).toLowerCase();
  const alarms = text.replace(NO_ERROR, "").match(ALARMS) ?? [];
  return alarms.some((word) => !own.includes(word.toLowerCase()));
}

export function holdsValue(text: string, value: unknown): boolean {
  if (text.includes("[object Object]") || tellsOfTrouble(text, value)) return false;
  return testsOf(value).every((test) => test(text));
}
