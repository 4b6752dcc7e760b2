import { costRow } from "../data/cost.ts";
import { say } from "./dom.ts";
import { bindForm } from "./url-state.ts";

interface Measured {
  control?: number[];
  growth: Record<string, number[] | undefined>;
}

function start(form: HTMLFormElement): void {
  const { control, growth }: Measured = JSON.parse(form.dataset.growth ?? "{}");
  if (!control) return;
  bindForm(form, ({ runs, turns, price }) => {
    const wrong = form.querySelector<HTMLInputElement>("input:invalid");
    const load = { runs: Number(runs), turns: Number(turns), price: Number(price) };
    const beyond = `Only ${control.length} turns were measured. The rest are extrapolated.`;
    if (wrong) say(`${wrong.labels?.[0]?.textContent?.trim()}: ${wrong.validationMessage}`);
    else say(load.turns > control.length ? beyond : "");
    for (const row of document.querySelectorAll<HTMLTableRowElement>("#costs tr[data-adapter]")) {
      const own = growth[row.dataset.adapter ?? ""];
      if (!own) continue;
      costRow(own, control, load).forEach(({ text, sort }, index) => {
        const cell = row.cells[index + 1];
        cell?.querySelector("a")?.replaceChildren(wrong ? "–" : text);
        cell?.setAttribute("data-sort", String(sort));
      });
    }
  });
}

const form = document.forms.namedItem("cost");
if (form) start(form);
