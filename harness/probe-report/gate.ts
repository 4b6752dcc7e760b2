import { displayPath } from "../files/read-text.ts";
import { CONTROL } from "../probe/plan.ts";
import { describeKnown, type ExpectFile } from "./expect-file.ts";
import type { Row } from "./rows.ts";

/** Whether the probe fails, and the sentences that say how the verdicts stand to --expect. */
export interface Gate {
  failed: boolean;
  notes: string[];
}

function notesOn(rows: Row[], { path, known }: ExpectFile): string[] {
  const name = displayPath(path);
  const listed = (heading: string, items: string[]) =>
    items.length > 0 ? `${heading}: ${items.join(", ")}.` : [];
  const changed = (...changes: Row["change"][]) =>
    rows.flatMap(({ id, trial, change }) => {
      if (!trial || !changes.includes(change)) return [];
      const was = known.get(id);
      return `${id} (${describeKnown(trial)}${was ? `, was ${describeKnown(was)}` : ""})`;
    });
  const blocking = changed("new", "worse");
  const unjudged = rows.filter(({ id, change }) => known.has(id) && !change).map(({ id }) => id);
  return [
    blocking.length > 0
      ? listed(`New or worse than in ${name}`, blocking)
      : `Nothing is new or worse than in ${name}. Known: ${changed("known").length}.`,
    listed(`Better than in ${name}, so update it with --write-expect`, changed("better")),
    listed(`In ${name}, but with no verdict in this run`, unjudged),
  ].flat();
}

export function gateOf(rows: Row[], expected: ExpectFile | undefined): Gate {
  const faults = rows.filter(({ id }) => id !== CONTROL);
  const testedNothing = faults.length > 0 && faults.every(({ standing }) => standing === "skipped");
  return {
    failed: testedNothing || rows.some(({ blocks }) => blocks),
    notes: [
      ...(expected ? notesOn(rows, expected) : []),
      ...(testedNothing ? ["Every fault was skipped, so the probe does not pass."] : []),
    ],
  };
}
