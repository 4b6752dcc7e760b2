import { diffArrays } from "diff";
import { count } from "../data/words.ts";
import type { Block } from "./blocks.ts";

export interface Change {
  sign: "+" | "−";
  label: string;
  text: string;
}

const MOST_NAMES = 12;
const same = (a: Block, b: Block) => a.label === b.label && a.text === b.text;
const ofKind = (blocks: Block[], kind: Block["kind"]) => blocks.filter((b) => b.kind === kind);
const without = (blocks: Block[], others: Block[]) =>
  blocks.filter((block) => !others.some((other) => same(block, other)));

function settingChanges(before: Block[], after: Block[]): Change[] {
  const [old = [], now = []] = [before, after].map(
    (b) => ofKind(b, "settings")[0]?.text.split("\n") ?? [],
  );
  return [
    { sign: "−" as const, lines: old.filter((line) => !now.includes(line)) },
    { sign: "+" as const, lines: now.filter((line) => !old.includes(line)) },
  ].flatMap(({ sign, lines }) =>
    lines.length > 0 ? { sign, label: "settings", text: lines.join(", ") } : [],
  );
}

function toolChanges(before: Block[], after: Block[]): Change[] {
  const [old, now] = [ofKind(before, "tool"), ofKind(after, "tool")];
  return [
    { sign: "−" as const, tools: without(old, now) },
    { sign: "+" as const, tools: without(now, old) },
  ].flatMap(({ sign, tools }) => {
    const names = tools.slice(0, MOST_NAMES).map(({ label }) => label);
    if (tools.length > MOST_NAMES) names.push(`and ${tools.length - MOST_NAMES} more`);
    return tools.length > 0 ? { sign, label: "tools", text: names.join(", ") } : [];
  });
}

function messageChanges(before: Block[], after: Block[]): Change[] {
  const parts = diffArrays(ofKind(before, "message"), ofKind(after, "message"), {
    comparator: same,
  });
  const removed = new Set(parts.flatMap((part) => (part.removed ? part.value : [])));
  const added = parts
    .flatMap((part) => (part.added ? part.value : []))
    .map(({ label, text }): Change => {
      // Some frameworks report an error by making an earlier message longer.
      const grown = [...removed].find(
        (old) => old.label === label && old.text && text.startsWith(old.text),
      );
      if (!grown) return { sign: "+", label, text };
      removed.delete(grown);
      return {
        sign: "+",
        label: `${label}, appended`,
        text: text.slice(grown.text.length).trimStart(),
      };
    });
  if (removed.size === 0) return added;
  const roles = [...removed].slice(0, MOST_NAMES).map(({ label }) => label);
  return [{ sign: "−", label: count(removed.size, "message"), text: roles.join(", ") }, ...added];
}

/** A request as what changed since another. */
export function changesBetween(before: Block[], after: Block[]): Change[] {
  return [settingChanges, messageChanges, toolChanges].flatMap((changes) => changes(before, after));
}
