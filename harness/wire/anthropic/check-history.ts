import { Refusal } from "../refusal.ts";
import type { Turn } from "./turns.ts";

const CALL_ID = /^[a-zA-Z0-9_-]+$/;

/** The calls of a turn, each with the index of its message. Another turn may use the same ids. */
function callsOf({ blocks }: Turn): Map<string, number> {
  const calls = new Map<string, number>();
  for (const { block, message, path } of blocks) {
    if (block.type !== "tool_use") continue;
    if (!CALL_ID.test(block.id)) {
      throw new Refusal(`${path}.tool_use.id: String should match pattern '${CALL_ID.source}'`);
    }
    if (calls.has(block.id)) throw new Refusal(`${path}: \`tool_use\` ids must be unique`);
    calls.set(block.id, message);
  }
  return calls;
}

/** The calls that the results at the start of a turn answer. A `running` call takes more results. */
function answeredIn({ blocks }: Turn, calls: Map<string, number>, running: Set<string>) {
  const seen = new Set<string>();
  const answered = new Set<string>();
  let atStart = true;
  for (const { block, path } of blocks) {
    if (block.type !== "tool_result") {
      atStart = false;
      continue;
    }
    const id = block.tool_use_id;
    if (!calls.has(id) && !running.has(id)) {
      throw new Refusal(
        `${path}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
      );
    }
    if (seen.has(id) && !running.has(id)) {
      throw new Refusal(
        `${path}: each tool_use must have a single result. Found multiple \`tool_result\` blocks with id: ${id}`,
      );
    }
    seen.add(id);
    if (atStart) answered.add(id);
    if (block.status === "running") running.add(id);
    else running.delete(id);
  }
  return answered;
}

function requireAnswered(calls: Map<string, number>, answered: Set<string>): void {
  const open = [...calls].filter(([id]) => !answered.has(id));
  if (!open[0]) return;
  throw new Refusal(
    `messages.${open[0][1]}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${open.map(([id]) => id).join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`,
  );
}

/** The turn after a call opens with one result for it, and no result stands anywhere else. */
export function checkHistory(turns: Turn[]): void {
  const running = new Set<string>();
  let calls = new Map<string, number>();
  for (const turn of turns) {
    requireAnswered(calls, answeredIn(turn, calls, running));
    calls = callsOf(turn);
  }
  requireAnswered(calls, new Set());
}
