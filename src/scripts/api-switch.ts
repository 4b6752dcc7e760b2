import { callStyleOf, modeOf } from "../../harness/schema/mode.ts";
import { param } from "./url-state.ts";

const OWN = "own";
/** Shows every body at once, as a page without scripts does. */
const ALL = "all";

const serves = (body: HTMLElement, mode: string) => body.dataset.mode?.split(" ").includes(mode);

/** The bodies to show of a table. One that lacks the chosen mode shows the nearest that it has. */
export function chosenBodies(table: HTMLTableElement): HTMLTableSectionElement[] {
  const bodies = [...table.tBodies];
  const wanted = param("mode") ?? OWN;
  const unstreamed = modeOf({ ...callStyleOf(wanted), stream: false });
  const mode = [wanted, unstreamed].find((each) => bodies.some((body) => serves(body, each)));
  const figure = table.closest("figure");
  const exact = mode === wanted || wanted === ALL;
  figure?.querySelector("[data-other-api]")?.toggleAttribute("hidden", exact);

  const chosen = mode ? bodies.filter((body) => serves(body, mode)) : bodies.slice(0, 1);
  const buttons = [...(figure?.querySelectorAll<HTMLElement>(".apis button") ?? [])];
  // A body can serve several modes, and the table has buttons for only some of them.
  const shown = [mode ?? OWN, ...(chosen[0]?.dataset.mode?.split(" ") ?? [])]
    .map(callStyleOf)
    .find(({ api }) => buttons.some(({ dataset }) => dataset.api === api));
  for (const button of buttons) {
    const { api } = button.dataset;
    const pressed = api ? api === shown?.api : shown?.stream === true;
    button.ariaPressed = String(wanted !== ALL && pressed);
  }
  return wanted === ALL ? bodies : chosen;
}

/** What a click on a button changes in the address, where all the tables of a page read it. */
export function pickApi(button: HTMLElement): { mode: string } {
  const { api } = button.dataset;
  const shown = button.parentElement?.querySelector<HTMLElement>('[data-api][aria-pressed="true"]');
  // This table may have no streamed rows on the page's API, so on a move to another, any table counts.
  const scope = api === callStyleOf(param("mode") ?? OWN).api ? button.parentElement : document;
  const isStreamed = Boolean(scope?.querySelector('[data-stream][aria-pressed="true"]'));
  const mode = modeOf({
    api: api ?? shown?.dataset.api ?? OWN,
    stream: api ? isStreamed : button.ariaPressed !== "true",
  });
  return { mode: mode === OWN ? "" : mode };
}
