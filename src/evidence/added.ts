import { diffArrays } from "diff";
import type { Block } from "./blocks.ts";

export interface Span {
  kind: "same" | "added" | "removed" | "repeated";
  text: string;
}

/** Gives another kind to each place where `needle` occurs in added text. */
function marking(spans: Span[], needle: string, kind: Span["kind"]): Span[] {
  return spans.flatMap((span) =>
    span.kind !== "added" || needle === ""
      ? span
      : span.text
          .split(needle)
          .flatMap((text, index): Span[] => [
            ...(index ? [{ kind, text: needle }] : []),
            { kind: "added", text },
          ])
          .filter(({ text }) => text !== ""),
  );
}

function lineSpans(before: string | undefined, after: string): Span[] {
  return diffArrays(before?.split("\n") ?? [], after.split("\n")).map(
    ({ added, removed, value }) => ({
      kind: added ? "added" : removed ? "removed" : "same",
      text: `${value.join("\n")}\n`,
    }),
  );
}

/**
 * An opening request as its difference from the control's. Our words are found whole, since a
 * word-by-word difference would match stray words of a long system prompt.
 */
export function addedTo(control: Block[], own: Block[]): { label: string; spans: Span[] }[] {
  const ours = control.filter(({ kind }) => kind === "message").map(({ text }) => text);
  const descriptions = control.flatMap(({ kind, text }) =>
    kind === "tool"
      ? [...text.matchAll(/description: "(.*)"$/gm)].map((match) => match[1] ?? "")
      : [],
  );
  const label = (block: Block) => (block.kind === "tool" ? `tool ${block.label}` : block.label);
  const twin = (blocks: Block[], block: Block) =>
    blocks.find((each) => label(each) === label(block));
  const shown = own.map((block) => {
    if (block.kind !== "message") {
      return { label: label(block), spans: lineSpans(twin(control, block)?.text, block.text) };
    }
    const whole: Span[] = [{ kind: "added", text: block.text }];
    const found = ours.reduce((spans, text) => marking(spans, text, "same"), whole);
    const spans = descriptions.reduce((each, text) => marking(each, text, "repeated"), found);
    return { label: block.label, spans };
  });
  const dropped = control
    .filter((block) => block.kind === "tool" && !twin(own, block))
    .map((block) => ({
      label: label(block),
      spans: [{ kind: "removed" as const, text: block.text }],
    }));
  return [...shown, ...dropped];
}
