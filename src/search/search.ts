import { groupsOf, unique } from "../../harness/base/lists.ts";
import type { Entry, KnownError, Reading, SearchIndex } from "./index-shape.ts";
import { errorMatcher, NULL_ACCESS, type ErrorMatch } from "./match-errors.ts";
import { wordMatcher } from "./match-words.ts";
import { readerOf, type Reader } from "./reader.ts";
import { termsOf, tokensOf } from "./terms.ts";

/** A finding or a page, or what an error means where no finding explains it. */
export type Hit = { entry: Entry; error?: KnownError } | { reading: Reading; error: KnownError };

export interface Answer {
  /** `unknown-error` has only hits that resemble it. */
  kind: "error" | "unknown-error" | "words";
  reader: Reader;
  hits: Hit[];
}

const MOST_CHARACTERS = 20_000;
const MOST_NEAR = 3;
const ERROR_SHAPE =
  /\w(?:Error|Exception|Exceeded)\b|\bE[A-Z]{5,}\b|Traceback|\bError:|[{}]|:\d+:\d+/;
const LIBRARY_FRAME = /node_modules|(?:site|dist)-packages/;
/** In a search by words, the reader's framework comes first only where it matches nearly as well. */
const OWN_LIFT = [6, 1.5, 1, 0.3];

export function searcher(index: SearchIndex) {
  const [matchErrors, matchWords] = [errorMatcher(index.errors), wordMatcher(index)];

  /** 0 for the reader's framework, 1 for their language, 2 for the rest and 3 for the control. */
  function distance({ framework, language }: Reader, id: string | undefined): number {
    const own = index.frameworks.find((each) => each.id === id);
    if (own && own === framework) return 0;
    return own?.isControl ? 3 : own && own.language === language ? 1 : 2;
  }

  function explain(matches: ErrorMatch[], given: Reader): Hit[] {
    const errors = matches.toSorted((a, b) => b.share - a.share).map(({ error }) => error);
    // The form of a message shows which language it came from.
    const language =
      given.language ?? index.frameworks.find(({ id }) => id === errors[0]?.framework)?.language;
    const rank = ({ framework }: KnownError) => distance({ ...given, language }, framework);
    const all = errors
      .toSorted((a, b) => rank(a) - rank(b))
      .flatMap((error) =>
        error.explanations.flatMap((each): Hit | [] => {
          if (typeof each !== "number") return { reading: each, error };
          const entry = index.entries[each];
          return entry ? { entry, error } : [];
        }),
      );
    const once = groupsOf(all, (hit) => ("entry" in hit ? hit.entry.href : hit.reading.means));
    return once.map(([first]) => first);
  }

  function byWords(reader: Reader): Hit[] {
    const { framework, rest } = reader;
    if (framework && termsOf(rest).length === 0) {
      const own = index.entries.filter((entry) => entry.framework === framework.id);
      return unique([...own.filter(({ kind }) => kind === "Framework"), ...own]).map((entry) => ({
        entry,
      }));
    }
    return matchWords(rest)
      .map(({ entry, score }) => ({
        entry,
        score: score * (OWN_LIFT[distance(reader, entry.framework)] ?? 1),
      }))
      .toSorted((a, b) => b.score - a.score)
      .map(({ entry }) => ({ entry }));
  }

  return (text: string, framework?: string): Answer => {
    const half = MOST_CHARACTERS / 2;
    const query =
      text.length > MOST_CHARACTERS ? `${text.slice(0, half)} ${text.slice(-half)}` : text;
    const reader = readerOf(query, index.frameworks, framework);
    const { same, kindred, near, holding } = matchErrors(query);
    const isError = ERROR_SHAPE.test(query);
    const { length } = tokensOf(query);
    const isWhole = holding.some(({ error }) => error.message.endsWith(`Error: ${query.trim()}`));
    const known = [
      ...(isError || length > 5 ? same : []),
      ...(isError || isWhole || length > 2 ? holding : []),
    ];
    // Only the control shows a provider's whole body, so its match must not hide the frameworks'.
    const isThin = known.every(({ error }) => distance(reader, error.framework) === 3);
    const matches = isError && isThin ? [...known, ...kindred] : known;
    // With no framework in its stack, it is most likely a bug of another program in the same words.
    const isForeign = !reader.framework && NULL_ACCESS.test(query) && LIBRARY_FRAME.test(query);
    if (matches.length > 0 && !isForeign) {
      return { kind: "error", reader, hits: explain(matches, reader) };
    }
    if (isError) {
      return { kind: "unknown-error", reader, hits: explain(near, reader).slice(0, MOST_NEAR) };
    }
    const hits = byWords(reader);
    return { kind: "words", reader, hits: hits.length > 0 ? hits : explain(holding, reader) };
  };
}
