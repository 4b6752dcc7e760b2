import { badgeOf } from "../data/harms.ts";
import { count } from "../data/words.ts";
import type { SearchIndex } from "../search/index-shape.ts";
import { searcher, type Answer, type Hit } from "../search/search.ts";
import { element, fetchJson, say } from "./dom.ts";
import { restorePlace } from "./place.ts";
import { bindForm, readForm } from "./url-state.ts";

const FIRST_HITS = 30;
const SNIPPET = 320;

const cut = (text: string) =>
  text.length > SNIPPET ? `${text.slice(0, SNIPPET).replace(/\s+\S*$/, "")} …` : text;

function draw(hit: Hit, above: Hit | undefined, { frameworks }: SearchIndex): HTMLElement {
  const isNew = hit.error !== above?.error;
  const message = isNew && hit.error && element("samp", {}, cut(hit.error.message));
  if ("reading" in hit) {
    const { reading, error } = hit;
    const name = frameworks.find(({ id }) => id === error.framework)?.name;
    return element(
      "li",
      {},
      element("small", {}, `What it means, as raised by ${name}`),
      element("a", { href: error.href }, reading.means),
      element("p", {}, `${reading.judged} ${reading.advice ?? ""}`),
      message,
    );
  }
  const { kind, title, text, href, weight, fix } = hit.entry;
  const badge = weight && badgeOf(weight);
  const mark = badge
    ? element("span", { class: "harm", "data-harm": badge.kind }, badge.text)
    : kind;
  return element(
    "li",
    {},
    element("small", {}, mark, fix && ` ${fix}`),
    element("a", { href }, title),
    element("p", {}, cut(text)),
    message,
  );
}

function sumUp({ kind, reader, hits }: Answer): string {
  const { id, name } = reader.framework ?? {};
  const isOwn = (hit: Hit) => ("entry" in hit ? hit.entry : hit.error).framework === id;
  const own = hits.filter(isOwn).length;
  const first = name ? ` ${own || "None"} of them ${own > 1 ? "are" : "is"} about ${name}.` : "";
  if (kind === "error") {
    return `This error has ${count(hits.length, "explanation")} here.${first} Yours may have another cause.`;
  }
  if (kind === "words") {
    return hits.length > 0
      ? `${count(hits.length, "result")}.${first}`
      : "That is not in these results. Try other words, or the list of symptoms below.";
  }
  const next = hits.length > 0 ? "These only resemble it." : "Try saying what your agent does.";
  return `This error is not in these results. ${next}`;
}

function shower(form: HTMLFormElement, index: SearchIndex): () => void {
  const search = searcher(index);
  const more = document.getElementById("more");
  let hits: Hit[] = [];
  const list = (most: number) => {
    const drawn = hits.slice(0, most).map((hit, at) => draw(hit, hits[at - 1], index));
    document.getElementById("hits")?.replaceChildren(...drawn);
    more?.replaceChildren(`Show the other ${hits.length - most}`);
    more?.toggleAttribute("hidden", hits.length <= most);
  };
  more?.addEventListener("click", () => list(Infinity));
  return () => {
    const { q = "", framework } = readForm(form);
    const answer = q.trim() === "" ? undefined : search(q, framework);
    hits = answer?.hits ?? [];
    list(FIRST_HITS);
    say(answer ? sumUp(answer) : "");
  };
}

const form = document.forms.namedItem("search");
if (form) {
  const ready = fetchJson<SearchIndex>(form.dataset.index ?? "").then((index) =>
    shower(form, index),
  );
  const sayFailed = () =>
    say("The search index did not load. Reload the page, or use the lists below.");
  bindForm(form, () => void ready.then((show) => show(), sayFailed));
  ready.then(restorePlace, sayFailed);
}
