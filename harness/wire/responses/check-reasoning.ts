import { Refusal } from "../refusal.ts";
import type { Item, ResponsesRequest } from "./request-schema.ts";
import type { ResponseStore } from "./store.ts";

// A stored reasoning item and the item that it led to go back together. An item without its id is
// new to the provider, so it needs no reasoning.

function idOf(item: Item): unknown {
  if (item.type === "other") return item.rest.id;
  return "id" in item ? item.id : undefined;
}

const isReasoning = (item: Item) => item.type === "other" && item.rest.type === "reasoning";

function lacking(item: Item, what: string): Refusal {
  const type = item.type === "other" ? item.rest.type : item.type;
  const message = `Item '${String(idOf(item))}' of type '${String(type)}' was provided without its required ${what}.`;
  return new Refusal(message, { param: "input" });
}

export function checkReasoning(request: ResponsesRequest, store: ResponseStore): void {
  const { input, previous_response_id: previous } = request;
  if (!Array.isArray(input) || request.store === false || previous) return;
  const items = input.map((item) => store.lookUp(item) ?? item);
  const ids = new Set(items.map(idOf));
  for (const [place, item] of items.entries()) {
    const id = idOf(item);
    if (typeof id !== "string") continue;
    const reasoning = store.reasoningBefore(id);
    if (reasoning && !ids.has(reasoning)) throw lacking(item, `'reasoning' item: '${reasoning}'`);
    // No source shows that a call without its id is refused here, so only a message is.
    const next = items[place + 1];
    const isAlone = !next || (next.type === "message" && !next.id);
    if (isReasoning(item) && isAlone) throw lacking(item, "following item");
  }
}
