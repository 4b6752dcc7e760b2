/** Whether a text has a character that takes more than one byte in UTF-8. */
export const hasWideCharacter = (text: string) => Buffer.byteLength(text) > text.length;

/** In UTF-8, only the first byte of a multi-byte character is this high. */
const LOWEST_LEAD_BYTE = 0xc0;

/** A text's bytes, cut after the first byte of each multi-byte character, at most `most` times. */
export function splitInCharacters(text: string, most: number): Buffer[] {
  const bytes = Buffer.from(text);
  const starts = [0];
  for (const [place, byte] of bytes.entries()) {
    if (starts.length > most) break;
    if (byte >= LOWEST_LEAD_BYTE) starts.push(place + 1);
  }
  return starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
}
