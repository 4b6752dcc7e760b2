import { sum, unique } from "../../harness/base/lists.ts";
import type { KnownError } from "./index-shape.ts";
import { tokensOf } from "./terms.ts";

// A paste differs from our message in its ids, its names and the frames around it. So the two are
// compared by pairs of neighbouring words. A pair counts for less the more kinds of situation it
// appears in: "Error code 400" says little, and the provider's own sentence says a lot.

/** This much rare text in common is the same error, whatever surrounds it. */
const ENOUGH_WEIGHT = 3.5;
const ENOUGH_SHARE = 0.7;
const NEAR_SHARE = 0.5;
/** A gap of up to this many pairs is most likely a name or a value, and costs little. */
const SHORT_GAP = 3;
const SHORT_GAP_COST = 0.1;

/** An error's class, or a status, that is seen in no more situations than this says what it is. */
const FEW_SITUATIONS = 6;
const CLASS_OR_STATUS = /\b(?:\w+[a-z](?:Error|Exception|Exceeded)|(?<![:\w.]|line )[45]\d\d)\b/g;
const BUILT_IN =
  /^(?:Type|Value|Key|Index|Attribute|Runtime|Syntax|Range|Name|Assertion|Validation|Timeout|JSONDecode)Error$/;

/** Any program can raise these, so only the name in quotes tells one from another. */
export const NULL_ACCESS = /\(reading '[^']{0,80}'\)|has no attribute '\w+'/;

/** Some messages end in a stack trace, which has its wording in common with every other. */
const withoutFrames = (message: string) => message.replace(/Traceback \(most recent[^]*/, "");

/** A later release often adds advice to a message, and keeps how it starts. */
const withoutAdvice = (message: string) => message.split(/\. (?=[A-Z])/, 1).join();

export interface ErrorMatch {
  error: KnownError;
  /** How much of the known message the paste holds, from 0 to 1. */
  share: number;
}

function pairsOf(text: string): string[] {
  const words = tokensOf(text.replaceAll("\\n", " ")).filter(
    (word) => !/\d/.test(word) || /^[45]\d\d$/.test(word),
  );
  return words.length === 1 ? words : words.slice(1).map((word, at) => `${words[at]} ${word}`);
}

const labelsOf = (text: string) =>
  (text.match(CLASS_OR_STATUS) ?? []).filter((label) => !BUILT_IN.test(label));

/** The lengths of the runs of missing pairs, given for each pair. */
function gapsIn(found: boolean[]): number[] {
  return found.map((isFound, at) => {
    if (isFound) return 0;
    const next = found.indexOf(true, at);
    return (next < 0 ? found.length : next) - found.lastIndexOf(true, at) - 1;
  });
}

export function errorMatcher(errors: KnownError[]) {
  const known = errors.map((error) => ({
    error,
    pairs: pairsOf(withoutFrames(error.message)),
    opening: pairsOf(withoutAdvice(withoutFrames(error.message))),
    labels: labelsOf(error.message),
    words: ` ${tokensOf(withoutFrames(error.message)).join(" ")} `,
    access: NULL_ACCESS.exec(error.message)?.[0] ?? "",
  }));
  const situations = new Map<string, Set<number>>();
  for (const { error, pairs, labels } of known) {
    for (const pair of [...pairs, ...labels]) {
      const seen = situations.get(pair) ?? new Set();
      error.situations.forEach((each) => seen.add(each));
      situations.set(pair, seen);
    }
  }
  const weightOf = (pair: string) => 1 / (situations.get(pair)?.size ?? 1);

  function compare(pairs: string[], pasted: Set<string>) {
    const found = pairs.map((pair) => pasted.has(pair));
    const common = unique(pairs.filter((_, at) => found[at]));
    if (common.length === 0) return { weight: 0, share: 0 };
    const weight = sum(common.map(weightOf));
    // A short message has no words to spare.
    const isLong = common.length > SHORT_GAP;
    const missing = gapsIn(found).map((gap, at) =>
      gap === 0 ? 0 : weightOf(pairs[at] ?? "") * (isLong && gap <= SHORT_GAP ? SHORT_GAP_COST : 1),
    );
    return { weight, share: weight / (weight + sum(missing)) };
  }

  /**
   * `same` are this error, `kindred` have its class or status, `near` only resemble it, and
   * `holding` contain the text as a part.
   */
  return (text: string): Record<"same" | "kindred" | "near" | "holding", ErrorMatch[]> => {
    const pasted = new Set(pairsOf(text));
    const telling = labelsOf(text).filter((label) => weightOf(label) >= 1 / FEW_SITUATIONS);
    const scored = known
      .filter(({ access }) => text.includes(access))
      .map(({ error, pairs, opening, labels }) => {
        const isKindred = labels.some((label) => telling.includes(label));
        return { error, isKindred, opening, ...compare(pairs, pasted) };
      })
      .toSorted((a, b) => b.share - a.share);
    const whole = scored.filter(
      (each) => each.weight >= ENOUGH_WEIGHT || each.share >= ENOUGH_SHARE,
    );
    const same =
      whole.length > 0
        ? whole
        : scored.filter(({ opening }) => compare(opening, pasted).share >= ENOUGH_SHARE);
    // A bare "Connection error" within a longer known error is not a second answer.
    const floor = Math.min(ENOUGH_WEIGHT, Math.max(...same.map(({ weight }) => weight)) / 3);
    const phrase = ` ${tokensOf(text).join(" ")} `;
    return {
      same: same.filter(({ weight }) => weight >= floor),
      kindred: scored.filter(({ isKindred }) => isKindred),
      near: scored.filter(({ share }) => share >= NEAR_SHARE),
      holding: known
        .filter(({ words }) => words.includes(phrase))
        .map(({ error }) => ({ error, share: phrase.length / error.message.length })),
    };
  };
}
