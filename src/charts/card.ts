import sharp from "sharp";
import { visible } from "../data/words.ts";

const escape = (text: string) =>
  visible(text).replace(/[<>&]/g, (char) => `&#${char.charCodeAt(0)};`);

/** A social card. It is a PNG because link previews do not show SVG. */
export function drawCard(title: string, text: string): Promise<Buffer> {
  const lines = (text.match(/\S.{0,44}(?=\s|$)|\S{45}/gu) ?? []).slice(0, 4);
  const size = Math.max(30, Math.min(68, 1550 / title.length));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" font-family="Inter, sans-serif">
    <rect width="1200" height="630" fill="#17405f"/>
    <path d="M80 110h14l9-24 12 45 12-36 6 15h16" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round" stroke-linejoin="round"/>
    <text x="170" y="122" font-size="38" font-weight="600" fill="#fff">Wirebench</text>
    <text x="80" y="280" font-size="${size}" font-weight="700" fill="#fff">${escape(title)}</text>
    ${lines.map((line, row) => `<text x="80" y="${365 + row * 58}" font-size="40" fill="#cfe2f2">${escape(line)}</text>`).join("")}
  </svg>`;
  // A palette would halve the file, and take five times as long.
  return sharp(Buffer.from(svg)).png().toBuffer();
}
