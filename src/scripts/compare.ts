import { GLYPHS } from "../data/words.ts";
import type { Comparison } from "../tables/comparison.ts";
import type { Value } from "../tables/table.ts";
import { modeName } from "../data/words.ts";
import { element, fetchJson, say } from "./dom.ts";
import { bindForm } from "./url-state.ts";

const [FEWEST, MOST] = [2, 4];

interface Pick extends Comparison {
  name: string;
  href: string;
}

function cell({
  text,
  verdict,
  gap,
  detail,
  title,
  href,
  more = [],
  notes = [],
}: Value): HTMLElement {
  return element(
    "td",
    { class: verdict ?? (gap && "gap") },
    element(
      href ? "a" : "span",
      { href, title },
      verdict &&
        element(
          "b",
          { class: `mark ${verdict}`, role: "img", "aria-label": verdict },
          GLYPHS[verdict],
        ),
      text,
      detail && element("small", {}, detail),
    ),
    notes.length > 0 && element("sup", {}, notes.join(", ")),
    ...more.map((each) => element("a", { class: "more", href: each.href }, each.text)),
  );
}

/** Where a scenario has no hardened trial, the default one stands, and says so. */
function valueOf({ values, mode }: Comparison["rows"][number], hardened: boolean): Value {
  if (!hardened) return values.default;
  if (values.hardened) return values.hardened;
  const { detail } = values.default;
  return mode && detail ? { ...values.default, detail: `${detail}, not hardened` } : values.default;
}

/** A trial that was not measured is no difference. */
function differ(values: Value[]): boolean {
  const known = values.filter(({ gap }) => gap === undefined || gap === "unsupported");
  return new Set(known.map(({ verdict, text }) => `${verdict} ${text}`)).size > 1;
}

function table(picks: Pick[], hardened: boolean, onlyDifferences: boolean): HTMLElement[] {
  const all = (picks[0]?.rows ?? [])
    .map((row, index) => ({
      ...row,
      cells: picks.flatMap(({ rows }) => (rows[index] ? valueOf(rows[index], hardened) : [])),
    }))
    .filter(({ cells }) => cells.some(({ gap }) => gap !== "missing" && gap !== "outside"));
  const rows = all.filter(({ cells }) => !onlyDifferences || differ(cells));
  say(
    onlyDifferences
      ? `${rows.length} of ${all.length} rows differ in outcome or verdict.`
      : `${rows.length} rows.`,
  );
  const bodies = [...new Set(rows.map(({ section }) => section))].map((section) =>
    element(
      "tbody",
      {},
      element(
        "tr",
        { class: "band" },
        element(
          "th",
          { scope: "rowgroup", colspan: `${picks.length + 1}` },
          element("span", {}, section),
        ),
      ),
      ...rows
        .filter((row) => row.section === section)
        .map(({ label, href, mode, cells }) =>
          element(
            "tr",
            {},
            element(
              "th",
              { scope: "row" },
              element(href ? "a" : "span", { href }, label),
              mode && element("small", {}, modeName(mode)),
            ),
            ...cells.map(cell),
          ),
        ),
    ),
  );
  const heads = picks.map(({ name, href }) =>
    element("th", { scope: "col" }, element("a", { href }, name)),
  );
  const head = element(
    "thead",
    {},
    element("tr", {}, element("th", { scope: "col" }, "Scenario"), ...heads),
  );
  const notes = picks.flatMap(({ notes }) =>
    notes.map(({ number, text }) => element("li", { value: `${number}` }, text)),
  );
  return [
    element(
      "div",
      { class: "scroll", role: "group", tabindex: "0", "aria-label": "The comparison" },
      element("table", { class: "trials versus" }, head, ...bodies),
    ),
    element("ol", { class: "notes" }, ...notes),
  ];
}

function start(form: HTMLFormElement): void {
  const boxes = [...form.querySelectorAll<HTMLInputElement>("input[name=with]")];
  const loaded = new Map<string, Pick>();
  const load = async ({ value: id, labels }: HTMLInputElement): Promise<Pick> => {
    const pick = loaded.get(id) ?? {
      ...(await fetchJson<Comparison>(`${form.dataset.base}compare/${id}.json`)),
      name: labels?.[0]?.textContent?.trim() ?? id,
      href: `${form.dataset.base}frameworks/${id}/`,
    };
    loaded.set(id, pick);
    return pick;
  };
  const show = (nodes: HTMLElement[]) => {
    document.getElementById("comparison")?.replaceChildren(...nodes);
    document.getElementById("overview")?.toggleAttribute("hidden", nodes.length > 0);
  };
  let latest = 0;
  bindForm(form, ({ profile, only }) => {
    const turn = ++latest;
    const chosen = boxes.filter(({ checked }) => checked).slice(0, MOST);
    for (const box of boxes) {
      box.checked = chosen.includes(box);
      box.disabled = !box.checked && chosen.length === MOST;
    }
    if (chosen.length < FEWEST) {
      say(chosen.length === 0 ? "Pick two to four frameworks." : "Pick at least one more.");
      return show([]);
    }
    Promise.all(chosen.map(load)).then(
      (picks) => turn === latest && show(table(picks, profile === "hardened", !!only)),
      () => say("The results did not load. Reload the page."),
    );
  });
}

const form = document.forms.namedItem("compare");
if (form) start(form);
