import MiniSearch from "minisearch";
import type { Entry } from "../pages/search/index.json.ts";
import { element, fetchJson, say } from "./dom.ts";
import { bindForm } from "./url-state.ts";

const MOST_HITS = 30;
const MOST_TERMS = 80;
const SNIPPET = 320;
const WEIGHTS = { Framework: 3, Arena: 2, Finding: 1.3, Error: 1, Scenario: 1 };

const tokenize = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function finder(entries: Entry[]): (query: string) => Entry[] {
  const index = new MiniSearch({ fields: ["title", "text", "names"], tokenize });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const errors = entries.flatMap((entry) =>
    entry.kind === "Error" ? { entry, words: ` ${tokenize(entry.text).join(" ")} ` } : [],
  );
  return (query) => {
    const terms = tokenize(query);
    const pasted = ` ${terms.join(" ")} `;
    // A paste may hold a whole message among stack frames, or be a part of one.
    const quoted = errors
      .filter(({ words }) => terms.length > 2 && (pasted.includes(words) || words.includes(pasted)))
      .toSorted(
        (a, b) =>
          Math.abs(a.words.length - pasted.length) - Math.abs(b.words.length - pasted.length),
      );
    // Python ends a traceback with the message, and Node begins one with it.
    const ends = [...terms.slice(0, MOST_TERMS / 2), ...terms.slice(-MOST_TERMS / 2)];
    const ranked = index.search([...new Set(ends)].join(" "), {
      boost: { title: 2, names: 2 },
      prefix: (term) => terms.length < 5 && term.length > 2,
      fuzzy: (term) => (terms.length < 5 && term.length > 4 ? 0.2 : false),
      boostDocument: (id: number) => WEIGHTS[entries[id]?.kind ?? "Error"],
    });
    return [
      ...new Set([
        ...quoted.map(({ entry }) => entry),
        ...ranked.flatMap(({ id }) => entries[id] ?? []),
      ]),
    ];
  };
}

function hit({ kind, title, text, href, cause }: Entry): HTMLElement {
  const snippet = text.length > SNIPPET ? `${text.slice(0, SNIPPET)}…` : text;
  return element(
    "li",
    {},
    element("small", {}, kind),
    element("a", { href }, title),
    element(kind === "Error" ? "samp" : "p", {}, snippet),
    cause && element("p", {}, "Why: ", element("a", { href: cause.href }, cause.title)),
  );
}

function start(form: HTMLFormElement): void {
  const ready = fetchJson<Entry[]>(form.dataset.index ?? "").then(finder);
  bindForm(form, ({ q = "" }) => {
    ready.then(
      (find) => {
        const hits = find(q);
        document.getElementById("hits")?.replaceChildren(...hits.slice(0, MOST_HITS).map(hit));
        const found =
          hits.length > MOST_HITS
            ? `The best ${MOST_HITS} of ${hits.length} matches`
            : `Matches: ${hits.length}`;
        say(q.trim() === "" ? "" : hits.length > 0 ? found : "Nothing matches. Try fewer words.");
      },
      () => say("The search index did not load. Reload the page, or use the lists below."),
    );
  });
}

const form = document.forms.namedItem("search");
if (form) start(form);
