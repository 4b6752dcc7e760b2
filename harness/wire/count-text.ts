import { createRequire } from "node:module";
import type * as Tokenizer from "gpt-tokenizer/encoding/o200k_base";
import { LRUCache } from "lru-cache";
import { once } from "../base/once.ts";

// Its vocabulary is slow to load, and most commands count nothing.
const tokenizer = once(
  () => createRequire(import.meta.url)("gpt-tokenizer/encoding/o200k_base") as typeof Tokenizer,
);

/** Special tokens in a user's text are billed as ordinary text. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** BPE is quadratic in an unbroken run of characters, so very long runs are counted in pieces. */
const PIECE = 512;
// Without the lookbehinds, a shorter run would be read again from each of its characters.
const LONG_RUN = new RegExp(`(?<!\\S)\\S{${PIECE}}|(?<!\\s)\\s{${PIECE}}`, "g");
const NEXT_PIECE = new RegExp(`\\S{${PIECE}}|\\s{${PIECE}}`, "y");

/** Each whole piece of a long run, and the texts between them. */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let done = 0;
  for (const { index } of text.matchAll(LONG_RUN)) {
    if (index < done) continue;
    pieces.push(text.slice(done, index));
    NEXT_PIECE.lastIndex = done = index;
    for (; NEXT_PIECE.test(text); done += PIECE) pieces.push(text.slice(done, done + PIECE));
  }
  return [...pieces, text.slice(done)].filter((piece) => piece !== "");
}

/**
 * A cached word or piece is a slice that keeps its whole text alive, here and in the tokenizer. So
 * both caches are emptied once this much text has gone into them.
 */
const MOST_CHARACTERS = 32_000_000;
let characters = 0;

// Each request repeats the one before it, so most texts have been counted already.
const counts = new LRUCache<string, number>({
  maxSize: MOST_CHARACTERS,
  sizeCalculation: (_count, text) => text.length + 64,
});

function countPiece(piece: string): number {
  const count = counts.get(piece) ?? tokenizer().countTokens(piece, AS_TEXT);
  counts.set(piece, count);
  return count;
}

/** Tokens of text in o200k_base, the encoding of the gpt-4o family. */
export function countText(text: string): number {
  if (text === "") return 0;
  const known = counts.get(text);
  if (known !== undefined) return known;
  if ((characters += text.length) > MOST_CHARACTERS) {
    counts.clear();
    tokenizer().clearMergeCache();
    characters = text.length;
  }
  const count = piecesOf(text).reduce((sum, piece) => sum + countPiece(piece), 0);
  counts.set(text, count);
  return count;
}
