// It imports only types, so that the browser's scripts can use it.
import type { Harm } from "../../harness/schema/vocabulary.ts";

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
