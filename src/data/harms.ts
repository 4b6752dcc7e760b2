// It imports only types, so that the browser's scripts can use it.
import type { Harm, Verdict } from "../../harness/schema/vocabulary.ts";

/** What readers call each harm, worst first. */
export const HARM_NAMES: Record<Harm, string> = {
  "unsafe-action": "Unsafe action",
  "wrong-result": "Wrong result",
  stuck: "Stuck",
  "lost-state": "Lost state",
  error: "Avoidable error",
  waste: "Waste",
};

export const HARM_ORDER = Object.keys(HARM_NAMES) as Harm[];

/** 0 for the worst harm. No harm comes last. */
export const harmRank = (harm: Harm | undefined) =>
  harm ? HARM_ORDER.indexOf(harm) : HARM_ORDER.length;

export const worstHarm = (items: readonly { harm?: Harm | undefined }[]) =>
  HARM_ORDER.find((harm) => items.some((item) => item.harm === harm));

/** Such as "2 wrong result, 1 stuck", worst first. */
export const describeHarms = (items: readonly { harm?: Harm | undefined }[]) =>
  HARM_ORDER.flatMap((harm) => {
    const { length } = items.filter((item) => item.harm === harm);
    return length > 0 ? `${length} ${HARM_NAMES[harm].toLowerCase()}` : [];
  }).join(", ");

/** A badge's style and words. A warning says so in words, so that it never rests on colour. */
export function badgeOf({ verdict, harm }: { verdict: Verdict; harm: Harm | undefined }) {
  const name = harm ? HARM_NAMES[harm] : verdict === "fail" ? "Failure" : "Note";
  return {
    kind: verdict === "fail" ? (harm ?? "error") : verdict,
    text: verdict === "warn" ? `Minor: ${name.toLowerCase()}` : name,
  };
}
