const MASK = "<key>";
/** So many characters of a key in a row are hidden, since providers also echo it cut short. */
const RUN = 12;
/** A key under this length can turn up in any text. */
const SHORT = 8;
/** As local servers suggest: "anything", "lm-studio", "PLACEHOLDER". */
const WORDS = /^(?=.{1,20}$)([A-Z]?[a-z]+|[A-Z]+)([-_]([a-z]+|[A-Z]+))?$/;
/** One character, as it is or as JSON and URLs escape it. */
const UNIT = /\\{1,4}u00([0-9a-f]{2})|%([0-9a-f]{2})|\\{1,4}(\/)|[^]/gi;

export type Hide = (text: string) => string;

/** Text with its escapes undone, and where in the text each of its characters begins. */
function unescaped(text: string): { plain: string; starts: number[] } {
  const starts: number[] = [];
  const plain = text.replace(UNIT, (unit, json?: string, url?: string, slash?: string, at = 0) => {
    starts.push(Number(at));
    const code = json ?? url;
    return code ? String.fromCharCode(parseInt(code, 16)) : (slash ?? unit);
  });
  return { plain, starts };
}

/** Whether a model or a task may use the same characters by chance. */
export const isOrdinary = (key: string): boolean => key.length < SHORT || WORDS.test(key);

/** Replaces a key, and any long part of it. An ordinary word stays, or answers would change. */
export function createHider(key: string | undefined): Hide {
  if (!key || isOrdinary(key)) return (text) => text;
  const length = Math.min(RUN, key.length);
  const runs = new Set(
    Array.from({ length: key.length - length + 1 }, (_, at) => key.slice(at, at + length)),
  );

  return (given) => {
    // First as it is, in case the key itself holds something that reads as an escape.
    const text = given.replaceAll(key, MASK);
    const { plain, starts } = unescaped(text);
    let hidden = "";
    let done = 0;
    for (let at = 0; at + length <= plain.length; at++) {
      if (!runs.has(plain.slice(at, at + length))) continue;
      const start = starts[at] ?? 0;
      if (start >= done) hidden += text.slice(done, start) + MASK;
      done = starts[at + length] ?? text.length;
    }
    return hidden + text.slice(done);
  };
}

/**
 * For an error, which is where a provider echoes a key. An ordinary word is hidden too, where it
 * stands alone and is not the name of a JSON field.
 */
export function createErrorHider(key: string | undefined): Hide {
  if (!key || !isOrdinary(key)) return createHider(key);
  const word = new RegExp(`(?<![\\w-])${key.replace(/\W/g, "\\$&")}(?![\\w-]|":)`, "g");
  return (text) => text.replace(word, MASK);
}

/**
 * Hides a key in bytes that come in chunks. A key holds no white space, so only an unfinished word
 * waits for the next chunk, and each event of a stream goes on at once.
 */
export async function* hideInStream(chunks: AsyncIterable<Uint8Array>, hide: Hide) {
  // Latin-1 maps each byte to one character and back, so all other bytes pass exactly.
  const bytesOf = (text: string) => Buffer.from(hide(text), "latin1");
  let word = "";
  try {
    for await (const chunk of chunks) {
      const text = Buffer.from(chunk).toString("latin1");
      const end = Math.max(text.lastIndexOf(" "), text.lastIndexOf("\n")) + 1;
      if (end > 0) yield bytesOf(word + text.slice(0, end));
      word = (end > 0 ? "" : word) + text.slice(end);
    }
  } catch (error) {
    if (word) yield bytesOf(word);
    throw error;
  }
  if (word) yield bytesOf(word);
}
