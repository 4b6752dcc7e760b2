import type { Reply } from "../../results/trace-schema.ts";
import type { Call } from "../../scenarios/script-schema.ts";
import { DECLINE } from "./next-move.ts";

/** A reply before its calls have ids. */
export interface Utterance {
  kind: Reply["kind"];
  text: string | null;
  calls: { name: string; arguments: string; scripted?: Call }[];
}

export function declineText(because: string): string {
  return `${DECLINE}: ${because}.`;
}
