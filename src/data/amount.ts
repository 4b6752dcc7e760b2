const MULTIPLES: Record<string, number> = { k: 1e3, m: 1e6 };

/** Digits in groups of three. One dot alone is a decimal point, as it is everywhere on this site. */
const FORMS: [RegExp, (text: string) => string][] = [
  [/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/, (text) => text],
  [/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/, (text) => text.replaceAll(",", "")],
  [
    /^[1-9]\d{0,2}([ .'’_]\d{3})+(,\d+)?$/,
    (text) => text.replace(/[ .'’_]/g, "").replace(",", "."),
  ],
  [/^[1-9]\d{0,2}([ '’_]\d{3})+\.\d+$/, (text) => text.replace(/[ '’_]/g, "")],
  [/^\d*,\d+$/, (text) => text.replace(",", ".")],
];

/** A number as people type one: 0.15, 0,15, $2, 10,000, 10 000 or 10k. */
export function readAmount(typed: string): number | undefined {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  const [, digits = "", suffix = ""] = /^\$? ?(.*?) ?([km]?)$/.exec(text) ?? [];
  const plain = FORMS.find(([form]) => form.test(digits))?.[1](digits);
  if (plain === undefined) return undefined;
  // Rounded, since 1.1 * 1000 is not 1100 in floating point.
  return Number((Number(plain) * (MULTIPLES[suffix] ?? 1)).toPrecision(15));
}
