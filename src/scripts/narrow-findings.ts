import { badgeOf, harmRank } from "../data/harms.ts";
import { FIX_STATES, standingIn, type Case, type Setup, type Standing } from "../data/setup.ts";
import { element } from "./dom.ts";

export const setupFrom = ({ provider, stream }: Record<string, string>): Setup => ({
  provider: provider || undefined,
  stream: stream ? stream === "yes" : undefined,
});

const written = new WeakMap<Element, HTMLElement[]>();

function show(row: HTMLElement, standing: Standing): void {
  const { kind, text } = badgeOf(standing);
  row
    .querySelector(".harm")
    ?.replaceWith(element("span", { class: "harm", "data-harm": kind }, text));
  const note = standing.standIn && element("span", {}, `Measured only on ${standing.standIn}`);
  const fix = { class: "fix", "data-fix": standing.fix };
  row.querySelector(".fix")?.replaceWith(element("small", fix, FIX_STATES[standing.fix], note));
}

/** Leaves in a list the findings that a setup meets, each as that setup meets it, worst first. */
export function narrowFindings(
  list: Element,
  setup: Setup,
  wanted: (standing: Standing) => boolean = () => true,
): Standing[] {
  const rows = written.get(list) ?? [...list.querySelectorAll<HTMLElement>("[data-cases]")];
  written.set(list, rows);
  const met = rows.flatMap((row) => {
    const cases: Case[] = JSON.parse(row.dataset.cases ?? "[]");
    const standing = standingIn(cases, setup);
    row.hidden = !standing || !wanted(standing);
    if (!standing || row.hidden) return [];
    show(row, standing);
    return { row, standing };
  });
  const rank = ({ verdict, harm }: Standing) => harmRank(verdict === "fail" ? harm : undefined);
  met.sort((a, b) => rank(a.standing) - rank(b.standing));
  list.append(...met.map(({ row }) => row));
  return met.map(({ standing }) => standing);
}
