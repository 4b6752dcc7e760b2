import type { Mode } from "../../harness/schema/mode.ts";
import type { Profile } from "../../harness/schema/vocabulary.ts";
import { versionOf } from "../data/coverage.ts";
import type { Adapter } from "../data/dataset.ts";
import { scenarioLink } from "../data/links.ts";
import { notes } from "../data/notes.ts";
import { data } from "../data/site.ts";
import { apiName, visible } from "../data/words.ts";
import { capabilityColumns, modeColumns, overheadColumn } from "./summary-columns.ts";
import type { Value } from "./table.ts";
import { trialValue } from "./values.ts";

/** One adapter's column of the compare page. Every adapter has the same rows, in the same order. */
export interface Comparison {
  rows: {
    section: string;
    label: string;
    href?: string | undefined;
    mode?: Mode;
    values: { default: Value } & Partial<Record<Profile, Value>>;
  }[];
  notes: { number: number; text: string }[];
}

function comparisonOf(adapter: Adapter): Comparison {
  const version = { text: versionOf(adapter) ?? "none" };
  const api = { text: apiName(adapter.defaultApi) };
  const trials = data.scenarios.flatMap((scenario) =>
    scenario.modes.map((mode) => {
      const hardened = trialValue(adapter, scenario, { mode, profile: "hardened" });
      return {
        section: data.arena(scenario.arena)?.title ?? scenario.arena,
        label: scenario.title,
        href: scenarioLink(scenario),
        mode,
        values: {
          default: trialValue(adapter, scenario, { mode }),
          ...((hardened.verdict || hardened.gap === "error") && { hardened }),
        },
      };
    }),
  );
  return {
    rows: [
      { section: "Overview", label: "Version", values: { default: version } },
      { section: "Overview", label: "Default API", values: { default: api } },
      ...[overheadColumn, ...modeColumns, ...capabilityColumns].map(({ head, value }) => ({
        section: "Overview",
        label: head,
        values: { default: value(adapter) },
      })),
      ...trials,
    ],
    notes: notes
      .filter((note) => note.adapter === adapter)
      .map(({ number, text }) => ({
        number,
        text: `${adapter.name}. ${text.replaceAll("`", "")}`,
      })),
  };
}

export const comparisonJson = (adapter: Adapter) =>
  JSON.stringify(comparisonOf(adapter), (_key, value: unknown) =>
    typeof value === "string" ? visible(value) : value,
  );
