import { LRUCache } from "lru-cache";
import { hashOf } from "../../base/hash.ts";
import { recordsIn, type JsonObject } from "../../base/json.ts";
import { limits } from "../../base/limits.ts";
import { Refusal } from "../refusal.ts";
import { completeItem } from "./compatible.ts";
import { itemSchema, type Item, type ResponsesRequest } from "./request-schema.ts";

/** Bounds a gateway that runs by itself for days. A trial refers only to its latest responses. */
const BOUNDS = {
  max: 1000,
  maxSize: limits.requestBytes + 2 ** 20,
  sizeCalculation: (kept: Item | Item[]) => JSON.stringify(kept).length,
};

/** Makes the id of a response or of one of its items. */
export type IdMaker = (prefix: string, place?: number) => string;

/** The whole conversation behind a request. */
export interface Conversation {
  history: Item[];
  /** False when it refers to something from elsewhere, as one recorded at the real provider does. */
  complete: boolean;
}

/** The id under which the provider has to look an item up. Reasoning can carry its own content. */
function referenceIn(item: Item): string | undefined {
  if (item.type === "item_reference") return item.id;
  if (item.type !== "other" || item.rest.type !== "reasoning") return undefined;
  const { id, encrypted_content: content } = item.rest;
  return typeof id === "string" && !content ? id : undefined;
}

/** What the provider keeps for `previous_response_id` and item references. */
export class ResponseStore {
  readonly #histories = new LRUCache<string, Item[]>(BOUNDS);
  readonly #items = new LRUCache<string, Item>(BOUNDS);
  /** The ids of the responses that were made with `store: false`, and of their items. */
  readonly #discarded = new LRUCache<string, true>({ max: BOUNDS.max });
  /** By an item's id, the id of the reasoning item that led to it. */
  readonly #reasoning = new LRUCache<string, string>({ max: BOUNDS.max });
  #served = 0;

  /** The ids of the next reply, which are the same in every run. */
  nextIds(): IdMaker {
    const served = this.#served;
    return (prefix, place = 0) =>
      `${prefix}_${[0, 1, 2].map((part) => hashOf(prefix, served, place, part)).join("")}`;
  }

  /** Keeps a response as it was sent, so that a scenario's edits hold in later requests too. */
  remember(history: Item[], response: JsonObject | undefined): void {
    this.#served++;
    if (!response) return;
    const output = recordsIn(response.output).flatMap((sent, place, all) => {
      const { type, id } = all[place - 1] ?? {};
      if (type === "reasoning" && typeof id === "string" && typeof sent.id === "string") {
        this.#reasoning.set(sent.id, id);
      }
      const item = itemSchema.safeParse(completeItem(sent)).data;
      if (item && typeof sent.id === "string") this.#items.set(sent.id, item);
      return item ?? [];
    });
    if (typeof response.id === "string") this.#histories.set(response.id, [...history, ...output]);
  }

  reasoningBefore(id: string): string | undefined {
    return this.#reasoning.get(id);
  }

  /** The item itself, or the stored one that it refers to. */
  lookUp(item: Item): Item | undefined {
    return item.type === "item_reference" ? this.#items.get(item.id) : item;
  }

  /** Notes a response that the client asked not to be stored. */
  discard(response: JsonObject | undefined): void {
    this.#served++;
    for (const { id } of response ? [response, ...recordsIn(response.output)] : []) {
      if (typeof id === "string") this.#discarded.set(id, true);
    }
  }

  /** Refuses a request that refers to something which `store: false` kept from being stored. */
  requireKept({ input, previous_response_id: previous, store }: ResponsesRequest): void {
    if (previous && this.#discarded.has(previous) && !this.#histories.has(previous)) {
      const fields = { param: "previous_response_id", code: "previous_response_not_found" };
      throw new Refusal(`Previous response with id '${previous}' not found.`, fields);
    }
    for (const id of Array.isArray(input) ? input.map(referenceIn) : []) {
      if (id === undefined || this.#items.has(id)) continue;
      if (store !== false && !this.#discarded.has(id)) continue;
      const message = `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false. Try again with \`store\` set to true, or remove this item from your input.`;
      throw new Refusal(message, { param: "input" }, 404);
    }
  }

  resolve({ input, previous_response_id: previous, conversation }: ResponsesRequest): Conversation {
    const earlier = previous ? this.#histories.get(previous) : [];
    const own: Item[] =
      typeof input === "string"
        ? [{ type: "message", role: "user", content: input }]
        : (input ?? []);
    const items = own.map((item) => this.lookUp(item));
    return {
      history: [...(earlier ?? []), ...items.filter((item) => item !== undefined)],
      complete: earlier !== undefined && !items.includes(undefined) && conversation == null,
    };
  }
}
