import type { Verdict } from "../../harness/schema/vocabulary.ts";
import type { Adapter } from "../data/dataset.ts";
import type { View } from "../data/views.ts";

/** What one cell of a table shows. */
export interface Value {
  text: string;
  verdict?: Verdict | undefined;
  /** Why there is no figure. */
  gap?: "missing" | "unavailable" | "unsupported" | "outside" | "error" | "stale" | "none";
  /** The API of the trials behind it, if they share one. */
  api?: string | undefined;
  detail?: string | undefined;
  /** What a failure or a warning does to the user. */
  harm?: string | undefined;
  title?: string | undefined;
  href?: string | undefined;
  /** A second link, under the first. */
  more?: { text: string; href: string }[];
  sort?: number | undefined;
  /** The numbers of the contract's notes that bear on it. */
  notes?: number[];
  /** Every verdict that a summary stands for, with its count. */
  shares?: [Verdict, number][] | undefined;
}

export interface Column {
  head: string;
  detail?: string | undefined;
  title?: string | undefined;
  href?: string | undefined;
  numeric?: boolean;
  /** The numbers that name it in a sorted address, where its place in the table can change. */
  sortIds?: number[];
  /** With no view, each scenario is shown in its first mode. */
  value: (adapter: Adapter, view?: View) => Value;
}
