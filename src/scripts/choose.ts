import type { Fit } from "../data/choices.ts";
import { describeHarms } from "../data/harms.ts";
import { setupKey, type Setup } from "../data/setup.ts";
import { count, times } from "../data/words.ts";
import { element, say } from "./dom.ts";
import { narrowFindings, setupFrom } from "./narrow-findings.ts";
import { restorePlace } from "./place.ts";
import { bindForm, param } from "./url-state.ts";

const MOST_COMPARED = 4;

const choices = [...document.querySelectorAll<HTMLElement>(".choice")].map((card) => {
  const fit: Fit = JSON.parse(card.dataset.fit ?? "{}");
  return { card, fit };
});

function whyNot({ lacks, calls }: Fit, { provider, stream, features = [] }: Setup): string[] {
  const providers = provider ? [provider] : Object.keys(calls).filter(Boolean);
  const apis = providers.map((each) => lacks[setupKey(each, stream ?? false)]);
  const reasons = [apis.every(Boolean) ? apis[0] : undefined, ...features.map((id) => lacks[id])];
  return reasons.filter((reason) => reason !== undefined);
}

/** Writes what a setup meets into a framework's card. Returns the figures that it can be ordered by. */
function fill(card: HTMLElement, fit: Fit, setup: Setup): Record<string, number> {
  const write = (figure: string, value: string, detail: string) =>
    card
      .querySelector(`[data-figure="${figure}"] dd`)
      ?.replaceChildren(element("b", {}, value), " ", element("small", {}, detail));
  const list = card.querySelector(".found");
  const met = list ? narrowFindings(list, setup, ({ verdict }) => verdict === "fail") : [];
  const before = met.filter(({ byDefault }) => byDefault);
  const after = met.filter(({ afterHardening }) => afterHardening);
  const { api, ratio } = fit.calls[setup.provider ?? ""] ?? {};
  write("default", `${before.length}`, describeHarms(before));
  write("hardened", `${after.length}`, describeHarms(after));
  write("prompt", ratio ? times(ratio) : "–", `on ${api}`);
  card.querySelector("details")?.toggleAttribute("hidden", met.length === 0);
  return { default: before.length, hardened: after.length, prompt: ratio ?? Number.MAX_VALUE };
}

/** Carries the reader's setup over to another page. */
function pointAt(link: HTMLAnchorElement | null, query: Record<string, string | null>): void {
  const given = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  if (link) link.search = new URLSearchParams(given).toString().replaceAll("%2C", ",");
}

function offerComparison(provider = param("provider")): void {
  const boxes = [...document.querySelectorAll<HTMLInputElement>(".choice:not([hidden]) input")];
  const ids = boxes.filter(({ checked }) => checked).map(({ value }) => value);
  for (const box of boxes) box.disabled = !box.checked && ids.length >= MOST_COMPARED;
  document.getElementById("picked")?.toggleAttribute("hidden", ids.length < 2);
  pointAt(document.querySelector("#picked a"), { with: ids.join(), provider });
}

function show(values: Record<string, string>): void {
  const { language, needs = "", order = "", provider = "", stream = "" } = values;
  const setup = { ...setupFrom(values), features: needs.split(",").filter(Boolean) };
  const spoken = choices
    .filter(({ fit }) => !language || fit.language === language)
    .map((choice) => ({ ...choice, reasons: whyNot(choice.fit, setup) }));
  const fitting = spoken
    .filter(({ reasons }) => reasons.length === 0)
    .map(({ card, fit }) => ({ card, rank: fill(card, fit, setup)[order] ?? 0 }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ card }) => card);
  for (const { card } of choices) {
    card.hidden = !fitting.includes(card);
    pointAt(card.querySelector("h3 a"), { provider, stream });
  }
  document.getElementById("choices")?.append(...fitting);

  const unfit = spoken.filter(({ reasons }) => reasons.length > 0);
  document.getElementById("unfit")?.toggleAttribute("hidden", unfit.length === 0);
  document
    .querySelector("#unfit dl")
    ?.replaceChildren(
      ...unfit.flatMap(({ fit, reasons }) => [
        element("dt", {}, fit.name),
        ...reasons.map((reason) => element("dd", {}, reason)),
      ]),
    );
  say(
    fitting.length === 0
      ? "No framework here has all of that. The list below says what each one lacks."
      : `${count(fitting.length, "choice")}. A feature's findings count only if you tick it.`,
  );
  offerComparison(provider);
}

const form = document.forms.namedItem("choose");
if (form) bindForm(form, show);
restorePlace();
document.getElementById("choices")?.addEventListener("change", () => offerComparison());
addEventListener("pageshow", () => offerComparison());
