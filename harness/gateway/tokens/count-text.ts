import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { LRUCache } from "lru-cache";

/** Special tokens in a user's text are billed as ordinary text. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

/** BPE is quadratic in an unbroken run of characters, so very long runs are counted in pieces. */
const LONG_RUN = /(\S{512}|\s{512})/;

// Each request repeats the one before it, so most texts have been counted already.
const counts = new LRUCache<string, number>({
  maxSize: 32_000_000,
  sizeCalculation: (_count, text) => text.length + 64,
  memoMethod: (text) =>
    LONG_RUN.test(text)
      ? text.split(LONG_RUN).reduce((sum, piece) => sum + countPiece(piece), 0)
      : countTokens(text, AS_TEXT),
});

function countPiece(piece: string): number {
  const count = counts.get(piece) ?? countTokens(piece, AS_TEXT);
  counts.set(piece, count);
  return count;
}

/** Tokens of text in o200k_base, the encoding of the gpt-4o family. */
export function countText(text: string): number {
  return text === "" ? 0 : counts.memo(text);
}
