import { unique } from "../../harness/base/lists.ts";
import { callStyleOf, modeOf } from "../../harness/schema/mode.ts";
import type { Adapter } from "../data/dataset.ts";
import { data } from "../data/site.ts";
import { OWN_API, OWN_VIEW, type View } from "../data/views.ts";
import type { Column, Value } from "./table.ts";

export interface Row {
  adapter: Adapter;
  values: Value[];
  /** The API that the row is named for. A cell on another says so. */
  api: string | undefined;
}

/** The rows of a table in one view, or in several that come to the same. */
export interface Body {
  view: View | undefined;
  /** Each of those views, by its name in the address. */
  modes: string[];
  rows: Row[];
}

const views: View[] = [OWN_API, ...unique(data.modes.map((mode) => callStyleOf(mode).api))].flatMap(
  (api) => [false, true].map((stream) => ({ api, stream })),
);

export const lacks = ({ values }: Row, gap: Value["gap"]) =>
  values.every((value) => value.gap === gap || value.gap === "outside");

export function rowsIn(view: View | undefined, adapters: Adapter[], columns: Column[]): Row[] {
  return adapters.map((adapter) => {
    const values = columns.map((column) => column.value(adapter, view));
    const apis = values.flatMap(({ api }) => api ?? []);
    const own = view?.api === OWN_API && apis.includes(adapter.defaultApi);
    const api = own ? adapter.defaultApi : view?.api === OWN_API ? apis[0] : view?.api;
    return { adapter, values, api };
  });
}

/** The first body is the one that shows unless the reader picks another. */
export function bodiesOf(adapters: Adapter[], columns: Column[], byApi: boolean): Body[] {
  const bodies = new Map<string, Body>();
  for (const view of byApi ? views : [undefined]) {
    const rows = rowsIn(view, adapters, columns).filter(
      (row) => !lacks(row, "missing") && !lacks(row, "unavailable"),
    );
    if (rows.length === 0) continue;
    const content = JSON.stringify(rows.map(({ adapter, values }) => [adapter.id, values]));
    const body = bodies.get(content) ?? { view, modes: [], rows };
    body.modes.push(modeOf(view ?? OWN_VIEW));
    bodies.set(content, body);
  }
  return [...bodies.values()];
}
