import { posix } from "node:path";
import colors from "picocolors";
import { CHANGE_KINDS, type ChangeKind, type Diff, type TrialChange } from "../../results/diff.ts";
import { printable } from "./text.ts";

/** How one output format writes each part. Text from results must stay text in it. */
export interface Style {
  heading(text: string): string;
  text(text: string): string;
  link(path: string): string;
}

export const terminalStyle: Style = { heading: colors.bold, text: printable, link: printable };

export const markdownStyle: Style = {
  heading: (text) => `### ${text}\n`,
  // As entities, marks cannot start a link, a tag, a mention or a formula.
  text: (text) =>
    printable(text.replace(/\s+/g, " ")).replace(
      /[\\`*_[\]<>&|~$@#:!]|(?<=www)\./gi,
      (mark) => `&#${mark.charCodeAt(0)};`,
    ),
  link: (path) =>
    `[trace](${encodeURI(path).replace(/[()#?]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)})`,
};

const HEADINGS: Record<ChangeKind, string> = {
  regression: "Regressions",
  fix: "Fixes",
  behaviour: "Other changes of behaviour",
  cost: "Changes of cost",
  removed: "No longer measured",
  added: "Newly measured",
};

const FIELDS = {
  verdict: "verdict",
  outcome: "outcome",
  attempts: "attempts",
  modelCalls: "model calls",
  toolRuns: "tool runs",
  promptTokens: "prompt tokens",
} as const;

function whatChanged({ before, after }: TrialChange): string {
  if (!before || !after) return `${(before ?? after)?.verdict}, ${(before ?? after)?.outcome}`;
  const keys = Object.keys(FIELDS) as (keyof typeof FIELDS)[];
  return keys
    .filter((key) => before[key] !== after[key])
    .map((key) => `${FIELDS[key]} ${before[key]} → ${after[key]}`)
    .join(", ");
}

function versionsOf({ versions }: Diff, adapter: string): string {
  return versions
    .filter((change) => change.adapter === adapter)
    .map((change) => `${change.package} ${change.before ?? "none"} → ${change.after ?? "none"}`)
    .join(", ");
}

export function describeDiff(
  diff: Diff,
  folders: { older: string; newer: string },
  style: Style,
): string {
  function trialLines(change: TrialChange): string[] {
    const { arena, scenario, mode, profile, kind, before, after } = change;
    const trace = after
      ? after.trace && posix.join(folders.newer, after.trace)
      : before?.trace && posix.join(folders.older, before.trace);
    const reason = after && kind !== "cost" ? [style.text(after.reason)] : [];
    const details = [...reason, ...(trace ? [style.link(trace)] : [])];
    const head = style.text(`${arena}/${scenario} (${mode}, ${profile}): ${whatChanged(change)}`);
    return [`  - ${head}`, ...details.map((line) => `    ${line}`)];
  }

  const sections = CHANGE_KINDS.flatMap((kind) => {
    const changes = diff.trials.filter((change) => change.kind === kind);
    const lines = [...new Set(changes.map(({ adapter }) => adapter))].flatMap((adapter) => [
      `- ${style.text(`${adapter}, ${versionsOf(diff, adapter) || "with no change of version"}`)}`,
      ...changes.filter((change) => change.adapter === adapter).flatMap(trialLines),
    ]);
    return changes.length > 0
      ? [style.heading(`${HEADINGS[kind]} (${changes.length})`), ...lines].join("\n")
      : [];
  });
  const moved = [...new Set(diff.versions.map(({ adapter }) => adapter))].map(
    (adapter) => `- ${style.text(`${adapter}, ${versionsOf(diff, adapter)}`)}`,
  );
  if (moved.length > 0) sections.push([style.heading("Versions"), ...moved].join("\n"));
  return sections.join("\n\n") || "The results do not differ.";
}
