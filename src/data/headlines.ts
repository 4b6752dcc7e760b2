import { tallies } from "./content.ts";
import { arenaLink } from "./links.ts";
import { COST_CHECKS, notesOn } from "./notes.ts";
import { frameworkOverheads, OVERHEAD_ARENA } from "./overhead.ts";
import { times } from "./words.ts";

const MOST = 4;

const overhead = frameworkOverheads.slice(-1).map(({ adapter, ratio }) => ({
  arena: OVERHEAD_ARENA,
  figure: times(ratio),
  text: `the prompt tokens of a hand-written loop, sent by ${adapter.name} for the same work`,
  href: arenaLink(OVERHEAD_ARENA),
  notes: notesOn(adapter.id, COST_CHECKS),
}));

/** The counts that their pages mark as `headline`, where they found something. */
const counts = tallies
  .filter(({ headline, found }) => headline !== undefined && found.length > 0)
  .toSorted((a, b) => (a.headline ?? 0) - (b.headline ?? 0))
  .map(({ arena, count, among, title, href }) => ({
    arena,
    figure: `${count} of ${among}`,
    text: `${among === 1 ? "framework" : "frameworks"} ${title}`,
    href,
    notes: [],
  }));

export const headlines = [...counts.slice(0, MOST - overhead.length), ...overhead];
