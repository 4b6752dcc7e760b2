import type { Block, RequestMessage } from "./request-schema.ts";

export interface PlacedBlock {
  block: Block;
  /** The index of its message. */
  message: number;
  /** As the provider's errors name it, such as `messages.1.content.0`. */
  path: string;
}

export interface Turn {
  role: RequestMessage["role"];
  blocks: PlacedBlock[];
}

/** The provider joins messages of one role that follow each other. A system message is no turn. */
export function turnsOf(messages: RequestMessage[]): Turn[] {
  const turns: Turn[] = [];
  messages.forEach(({ role, content }, message) => {
    if (role === "system") return;
    let turn = turns.at(-1);
    if (turn?.role !== role) turns.push((turn = { role, blocks: [] }));
    for (const [place, block] of content.entries()) {
      turn.blocks.push({ block, message, path: `messages.${message}.content.${place}` });
    }
  });
  return turns;
}

export const holds = ({ blocks }: Turn, type: Block["type"]) =>
  blocks.some(({ block }) => block.type === type);
