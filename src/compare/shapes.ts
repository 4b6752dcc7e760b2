// What the compare page loads. This file holds only types, so that the browser's script can use it.
import type { Harm, Outcome, Profile, Verdict } from "../../harness/schema/vocabulary.ts";

export interface Link {
  text: string;
  href: string;
}

/** A scenario in one mode. */
export interface Case {
  arena: string;
  title: string;
  href: string;
  mode: string;
  /** The providers whose users it speaks to. */
  providers: string[];
}

export interface Run {
  verdict: Verdict;
  outcome: Outcome;
  harm?: Harm | undefined;
  reason: string;
  href: string;
  attempts: number;
  calls: number;
  tokens: number;
  ms?: number | undefined;
  /** Places in its column's `findings`. */
  findings: number[];
  fix?: Link | undefined;
  /** It is the default run, shown where there is no hardened one. */
  standsIn?: boolean;
}

/** Why there is no run. */
export interface Gap {
  gap: string;
  reason?: string | undefined;
}

/** One framework's side. `cells` has an entry for each Case, in the same order. */
export interface Column {
  name: string;
  href: string;
  facts: { label: string; text: string; note?: string | undefined; href?: string | undefined }[];
  findings: Link[];
  /** The providers that it cannot call, with the reason. */
  barred: Record<string, string>;
  cells: ({ default: Run | Gap } & Partial<Record<Profile, Run | Gap>>)[];
}

/** A Case with each picked framework's result in the chosen profile. */
export interface Row extends Case {
  cells: (Run | Gap)[];
}
