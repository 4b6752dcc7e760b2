import { sum } from "../../harness/base/lists.ts";
import { FIRST_API } from "../../harness/schema/mode.ts";
import { needsFix } from "../../harness/schema/optional-trial.ts";
import type { ArenaInfo } from "../../harness/schema/results.ts";
import { isFramework, type Adapter, type Cell } from "../data/dataset.ts";
import { arenaLink, frameworkLink } from "../data/links.ts";
import { COST_CHECKS, notesOn } from "../data/notes.ts";
import { OVERHEAD_ARENA } from "../data/overhead.ts";
import { standsFor, type TableSetup } from "../data/table-setups.ts";
import { data } from "../data/site.ts";
import { firstApi, OWN_VIEW, sharedApi } from "../data/views.ts";
import { count, times } from "../data/words.ts";
import { arenaCells, overheadColumn } from "./summary-columns.ts";
import type { Column, Value } from "./table.ts";
import { summaryValue, trialsIn } from "./values.ts";

const isGeneral = ({ id }: ArenaInfo) =>
  data.scenariosIn(id).some((scenario) => firstApi(scenario) === FIRST_API);

/** No framework fails or warns there, and the model is not set to misbehave: only the cost differs. */
const isAboutCost = ({ id }: ArenaInfo) =>
  id === OVERHEAD_ARENA ||
  (data.scenariosIn(id).every(({ profiles }) => !profiles.includes("hardened")) &&
    !data.adapters
      .filter(isFramework)
      .some((adapter) => trialsIn(arenaCells(adapter, id)).some(needsFix)));

/** Prompt tokens as a multiple of the control's, over the scenarios that both answered. */
function costValue(adapter: Adapter, cells: Cell[], href: string): Value | undefined {
  const pairs = trialsIn(cells).flatMap((own) => {
    const scenario = data.scenarioOf(own);
    const base = scenario && data.control && data.trial(data.control, scenario, { mode: own.mode });
    return own.outcome === "answered" && base?.outcome === "answered" ? { own, base } : [];
  });
  if (pairs.length === 0) return undefined;
  const ratio =
    sum(pairs.map(({ own }) => own.promptTokens)) / sum(pairs.map(({ base }) => base.promptTokens));
  const api = sharedApi(pairs.map(({ own }) => own.mode));
  return {
    text: times(ratio),
    title: `The hand-written loop's prompt tokens, over ${count(pairs.length, "scenario")}`,
    api,
    href,
    sort: ratio,
    notes: notesOn(adapter.id, COST_CHECKS, api),
  };
}

function arenaColumn(arena: ArenaInfo, place: number, setup: TableSetup): Column {
  const { profile } = setup;
  const { id, title, question } = arena;
  const ofCost = isAboutCost(arena);
  const hardens = data.scenariosIn(id).some(({ profiles }) => profiles.includes("hardened"));
  const details = [ofCost && "tokens", profile === "hardened" && !hardens && "default only"];
  return {
    head: title,
    detail: details.filter(Boolean).join(", "),
    title: question,
    href: arenaLink(id),
    // Links that are out there sort by 2 for prompt size, and count the arenas from 3.
    sortIds: id === OVERHEAD_ARENA ? [2, place + 3] : [place + 3],
    value(adapter, view) {
      const cells = arenaCells(adapter, id, view ?? { ...OWN_VIEW, ...setup });
      const href = frameworkLink(adapter.id, `arena-${id}`);
      const summary = summaryValue(cells, href);
      if (!ofCost || summary.verdict !== "pass") return summary;
      const overhead = id === OVERHEAD_ARENA ? overheadColumn.value(adapter, view) : undefined;
      const cost = overhead && !overhead.gap ? overhead : costValue(adapter, cells, href);
      return cost ? { ...cost, shares: summary.shares } : summary;
    },
  };
}

/** A column for each arena that a setup can meet. Those of one further API are apart. */
export function arenaColumnsFor(setup: TableSetup): { general: Column[]; ofOneApi: Column[] } {
  const general = data.arenas.filter(isGeneral);
  const ordered = [...general, ...data.arenas.filter((arena) => !general.includes(arena))];
  const columnsOf = (wanted: boolean) =>
    ordered.flatMap((arena, place) =>
      general.includes(arena) === wanted &&
      data.scenariosIn(arena.id).some((scenario) => standsFor(scenario, setup.provider))
        ? arenaColumn(arena, place, setup)
        : [],
    );
  return { general: columnsOf(true), ofOneApi: columnsOf(false) };
}
