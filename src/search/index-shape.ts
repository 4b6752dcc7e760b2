import type { Harm, Verdict } from "../../harness/schema/vocabulary.ts";

/** Something that words can find. */
export interface Entry {
  kind: "Framework" | "Finding" | "Symptom" | "Shared cause" | "Topic" | "Scenario" | "Page";
  title: string;
  text: string;
  href: string;
  /** Words that find it as its title does, and are not shown. */
  names?: string;
  /** More words that find it, less surely. */
  more?: string;
  framework?: string;
  symptoms?: string[];
  weight?: { verdict: Verdict; harm: Harm | undefined };
  fix?: string | undefined;
}

export interface KnownError {
  framework: string;
  message: string;
  href: string;
  /** The places in `entries` of the findings that can raise it. */
  findings: number[];
  /** What it means apart from those. */
  readings: { means: string; judged: string; advice: string | undefined }[];
  /** A number for each kind of situation that raises it. */
  situations: number[];
}

export interface KnownFramework {
  id: string;
  name: string;
  language: string;
  /** What people call it. */
  names: string[];
  /** The folders that its frames have in a stack trace. */
  paths: string[];
  isControl: boolean;
}

export interface SearchIndex {
  frameworks: KnownFramework[];
  symptoms: { id: string; phrases: string[] }[];
  entries: Entry[];
  errors: KnownError[];
}
