import { readAmount } from "../data/amount.ts";
import { costRow, describeLoad } from "../data/cost.ts";
import { say } from "./dom.ts";
import { showTables } from "./tables.ts";
import { bindForm } from "./url-state.ts";

interface Measured {
  control?: number[];
  growth: Record<string, number[] | undefined>;
}

const FIELDS = {
  runs: {
    least: 0,
    most: 1e9,
    whole: false,
    cure: "a number up to a billion, such as 2500 or 10k",
  },
  turns: { least: 1, most: 1000, whole: true, cure: "a whole number from 1 to 1,000" },
  price: { least: 0, most: 1e5, whole: false, cure: "a price up to 100,000, such as 0.15" },
};

function start(form: HTMLFormElement): void {
  const { control, growth }: Measured = JSON.parse(form.dataset.growth ?? "{}");
  if (!control) return;
  bindForm(form, () => {
    const problems: string[] = [];
    const read = (name: keyof typeof FIELDS) => {
      const input = form.querySelector<HTMLInputElement>(`[name=${name}]`);
      const { least, most, whole, cure } = FIELDS[name];
      const amount = readAmount(input?.value ?? "") ?? NaN;
      const fits = amount >= least && amount <= most && (!whole || Number.isInteger(amount));
      input?.setAttribute("aria-invalid", String(!fits));
      if (!fits) problems.push(`${input?.labels?.[0]?.textContent.trim()}: enter ${cure}.`);
      return amount;
    };
    const load = { runs: read("runs"), turns: read("turns"), price: read("price") };
    const wrong = problems.length > 0;
    const beyond = `Only ${control.length} turns were measured. The rest are extrapolated.`;
    say(wrong ? problems.join(" ") : load.turns > control.length ? beyond : "");
    document
      .querySelector("#costs [data-remark]")
      ?.replaceChildren(wrong ? "" : describeLoad(load));
    for (const row of document.querySelectorAll<HTMLTableRowElement>("#costs tr[data-adapter]")) {
      const own = growth[row.dataset.adapter ?? ""];
      if (!own) continue;
      costRow(own, control, load).forEach(({ text, sort }, index) => {
        const cell = row.cells[index + 1];
        cell?.querySelector("a")?.replaceChildren(wrong ? "–" : text);
        if (!wrong) cell?.setAttribute("data-sort", String(sort));
      });
    }
    showTables();
  });
}

const form = document.forms.namedItem("cost");
if (form) start(form);
