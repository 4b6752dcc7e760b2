/** One moment of a trial's timeline. */
export interface Step {
  kind: "served" | "fault" | "tool" | "wait" | "note";
  at?: number;
  head: string;
  detail?: string;
  parts: { label: string; text: string }[];
}
