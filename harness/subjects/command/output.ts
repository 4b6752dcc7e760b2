import { asText, isRecord } from "../../base/json.ts";
import { normalize } from "../../prompt/reading.ts";
import type { Json, Report } from "../../schema/trace.ts";
import type { Printed } from "./agent-process.ts";

// A program prints what it likes around its answer: banners, logs, JSON. So its output is always
// read against that of its healthy run, and only what is new can be a sign of trouble. Words prove
// nothing, since a log repeats the errors that the program goes on to hide.

const TROUBLE =
  /error|exception|traceback|panic|fatal|fail|invalid|refus|reject|denied|unauthori[sz]ed|timed? ?out|unable|unavailable|unexpected|unknown|cannot|could ?n.t|could not|can.t|sorry|went wrong|g[ai]v\w+ up|try again|rate.?limit|too many|quota|overloaded|incomplete|truncat|cut off|abort|terminated|filter|bad (request|gateway)|\b(http|status|code)\W{0,3}[45]\d\d\b|\b(ok|success)\W{1,4}false/gi;
const OUT_OF_STEPS =
  /max(imum)?[ _-]?(number of )?(turns|steps|iterations)|(recursion|step|turn|iteration)[ _-]?limit/gi;
/** Such as `"error": null`, which says that there was none. */
const NO_ERROR = /errors?["']?\s?[:=]\s?(null|none|nil|undefined|false|0\b|""|''|\[\]|\{\})/gi;
const EXCEPTION = /^(?:Uncaught )?([\w.$]{0,200}(?:Error|Exception))(?: \[\w+\])?(?:: (.*))?$/gm;

const LOG_LINE = /\b(trace|debug|info)\b/i;

const CAUSE_LENGTH = 20_000;
/** Letters of the answer's opening that are unlikely to come before it by chance. */
const SHORTEST_FALSE_START = 8;

export const allOf = ({ stdout, stderr }: Printed) => [stdout, stderr].filter(Boolean).join("\n");

/** The text that stands for an answer. Of an object, a program may print just the main part. */
function wordsOf(answer: Json): string {
  const texts = isRecord(answer) ? Object.values(answer).filter((v) => typeof v === "string") : [];
  return (texts.toSorted((a, b) => b.length - a.length)[0] ?? asText(answer)).toLowerCase();
}

/** How often the answer can be read in some text. */
export function copiesOf(answer: Json, text: string): number {
  const words = wordsOf(answer);
  const plain = normalize(words);
  return (plain ? normalize(text.toLowerCase()).split(plain) : text.split(words)).length - 1;
}

/** Whether the answer runs straight on from a part of itself, as when a cut stream is tried again. */
export function hasFalseStart(text: string, answer: Json): boolean {
  const whole = normalize(wordsOf(answer));
  const [before = ""] = normalize(text.toLowerCase()).split(whole);
  const start = before.lastIndexOf(whole.slice(0, SHORTEST_FALSE_START));
  return start >= 0 && whole.startsWith(before.slice(start));
}

/** Whether some match of the pattern is there more often than in the healthy run. */
function hasMore(pattern: RegExp, run: Printed, healthy: Printed): boolean {
  const found = (printed: Printed) =>
    allOf(printed).replace(NO_ERROR, "").toLowerCase().match(pattern) ?? [];
  const usual = new Map<string, number>();
  for (const word of found(healthy)) usual.set(word, (usual.get(word) ?? 0) + 1);
  return found(run).some((word) => {
    const left = usual.get(word) ?? 0;
    usual.set(word, left - 1);
    return left <= 0;
  });
}

export const tellsOfNoSteps = (run: Printed, healthy: Printed) =>
  hasMore(OUT_OF_STEPS, run, healthy);

/** For a healthy run, which has no other to be read against, so only a plain sign will do. */
export const printsException = (run: Printed) => allOf(run).search(EXCEPTION) >= 0;

/** The lines that the healthy run did not print, whatever their numbers. */
export function newLines(text: string, healthy: Printed): string[] {
  const shape = (line: string) => line.trim().replace(/\d+/g, "0");
  const usual = new Set(["", ...allOf(healthy).split("\n").map(shape)]);
  return text.split("\n").filter((line) => !usual.has(shape(line)));
}

/**
 * The words of an error that stand where the answer should: last on standard output, or on a
 * standard error that is no log, when nothing is passed off as the answer.
 */
export function errorWords(run: Printed, healthy: Printed): string | undefined {
  const result = newLines(run.stdout, healthy).slice(-1);
  const complaint = healthy.stderr.trim() === "" ? newLines(run.stderr, healthy) : [];
  const isTelling = (line: string) =>
    [TROUBLE, OUT_OF_STEPS].some((words) => line.replace(NO_ERROR, "").search(words) >= 0);
  return (result.length > 0 ? result : complaint)
    .findLast((line) => isTelling(line) && !LOG_LINE.test(line))
    ?.trim();
}

/** The error in a run's output: an exception if it names one, or else its most telling line. */
export function errorIn(run: Printed, healthy: Printed, code: number): Report["error"] {
  const lines = newLines(allOf(run), healthy);
  const text = lines.join("\n");
  const exceptions = [...text.matchAll(EXCEPTION)];
  // Python prints the causes of an exception before it, and most other languages after.
  const [whole, name, message = ""] = exceptions.at(text.includes("Traceback") ? -1 : 0) ?? [];
  const line = (
    whole ??
    lines.findLast((each) => each.search(TROUBLE) >= 0) ??
    lines.at(-1)
  )?.trim();
  const cause = text.trim() === line ? undefined : text.slice(-CAUSE_LENGTH) || undefined;
  if (name) return { type: name.slice(name.lastIndexOf(".") + 1), message, cause };
  return { type: "failure status", message: line ?? `Exit status ${code}.`, cause };
}
