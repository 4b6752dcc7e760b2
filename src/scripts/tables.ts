import { bindApiSwitches, chosenBodies } from "./api-switch.ts";
import { element } from "./dom.ts";
import { bindForm, param, setParams } from "./url-state.ts";

const tables = [...document.querySelectorAll<HTMLTableElement>("table[data-table]")];
const rowsOf = (body: Element) => [
  ...body.querySelectorAll<HTMLTableRowElement>("tr[data-adapter]"),
];

let filters: Record<string, string> = {};

function show(): void {
  const { language, verdict } = filters;
  for (const table of tables) {
    const chosen = chosenBodies(table);
    // A table of figures has no verdicts to filter by.
    const judged = table.querySelector("[data-verdicts]") !== null;
    for (const body of table.tBodies) {
      for (const row of rowsOf(body)) {
        const wrongLanguage = !!language && row.dataset.language !== language;
        const wrongVerdict =
          !!verdict && judged && !row.querySelector(`[data-verdicts~="${verdict}"]`);
        row.hidden = wrongLanguage || wrongVerdict;
      }
      body.hidden = !chosen.includes(body) || rowsOf(body).every((row) => row.hidden);
      body.classList.toggle("chosen", !body.hidden);
    }
    const empty = [...table.tBodies].every((body) => body.hidden);
    table.closest("figure")?.querySelector("[data-empty]")?.toggleAttribute("hidden", !empty);
  }
}

function keyOf(row: HTMLTableRowElement, column: number): number | string | undefined {
  const cell = row.cells[column];
  if (!cell || cell.matches(".gap")) return undefined;
  return cell.dataset.sort ? Number(cell.dataset.sort) : cell.textContent?.trim();
}

function sort(table: HTMLTableElement, column: number, sign: 1 | -1): void {
  for (const head of table.tHead?.rows[0]?.cells ?? []) {
    head.ariaSort = head.cellIndex !== column ? null : sign > 0 ? "ascending" : "descending";
  }
  const compare = (...rows: HTMLTableRowElement[]) => {
    const [a, b] = rows.map((row) => keyOf(row, column));
    // Cells with no figure go last, whichever way the rest run.
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    return (
      sign * (typeof a === "number" && typeof b === "number" ? a - b : `${a}`.localeCompare(`${b}`))
    );
  };
  for (const body of table.tBodies) body.append(...rowsOf(body).toSorted(compare));
}

for (const table of tables) {
  const name = `sort-${table.dataset.table}`;
  const heads = [...(table.tHead?.rows[0]?.cells ?? [])];
  for (const head of heads) {
    const label = `Sort by ${head.textContent?.trim()}`;
    const button = element("button", { type: "button", class: "sort", "aria-label": label });
    button.addEventListener("click", () => {
      const sign = head.ariaSort === "ascending" ? -1 : 1;
      sort(table, head.cellIndex, sign);
      setParams({ [name]: String(sign * (head.cellIndex + 1)) });
    });
    head.append(button);
  }
  const saved = Number(param(name));
  if (heads[Math.abs(saved) - 1]) sort(table, Math.abs(saved) - 1, saved > 0 ? 1 : -1);
}

const form = document.querySelector<HTMLFormElement>("form[data-filters]");
if (form) {
  bindForm(form, (values) => {
    filters = values;
    show();
  });
} else show();
bindApiSwitches(show);
