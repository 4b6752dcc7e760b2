import { LRUCache } from "lru-cache";
import { hashOf } from "../../base/hash.ts";
import { isRecord, recordsIn, type JsonObject } from "../../base/json.ts";
import { Refusal } from "../refusal.ts";
import { isGemini3OrLater } from "./models.ts";
import type { Content } from "./request-schema.ts";
import { turnsOf } from "./turns.ts";

/** Opens each of our signatures. Like a real one, it has characters that base64url writes otherwise. */
const MARK = "Wire+bench/A";

/** Base64 and base64url, padded or not, all come to the same text. */
const canonical = (signature: string) => Buffer.from(signature, "base64").toString("base64");

/** A signature holds its own proof, so it stays good in a later run or at another gateway. */
function signed(serial: string): string {
  return MARK + Buffer.from(serial + hashOf(serial)).toString("base64");
}

/** Only a signature of ours can be known to be damaged: cut short, changed, or encoded twice. */
function isCorrupt(signature: string): boolean {
  const bytes = Buffer.from(signature, "base64");
  if (canonical(bytes.toString()).startsWith(MARK)) return true;
  const text = bytes.toString("base64");
  if (!text.startsWith(MARK)) return false;
  const serial = Buffer.from(text.slice(MARK.length), "base64").toString().slice(0, 16);
  return text !== signed(serial);
}

/** The current turn starts where the user last said something other than a function's response. */
function checkCurrentTurn(contents: Content[]): void {
  const turns = turnsOf(contents);
  const start = turns.findLastIndex(
    (turn) =>
      !turn.byModel && turn.contents.some(({ parts }) => parts.some((p) => !p.functionResponse)),
  );
  for (const turn of turns.slice(start + 1)) {
    const first = turn.contents.flatMap(({ parts }) => parts).find((part) => part.functionCall);
    if (!first || first.thoughtSignature) continue;
    const position = contents.findIndex(({ parts }) => parts.includes(first)) + 1;
    throw new Refusal(
      `Function call is missing a thought_signature in functionCall parts. This is required for tools to work correctly, and missing thought_signature may lead to degraded model performance. Additional data, function call \`default_api:${first.functionCall?.name}\` , position ${position}. Please refer to https://ai.google.dev/gemini-api/docs/thought-signatures for more details.`,
    );
  }
}

/** The thought signatures of one trial. */
export class Signatures {
  /** Those that went out, which a scenario may have edited. The bound is for a lone gateway. */
  readonly #sent = new LRUCache<string, true>({ max: 2000 });
  #served = 0;

  /** The signature of the next reply, which is the same in every run. */
  next(): string {
    return signed(hashOf(this.#served));
  }

  remember(events: JsonObject[]): void {
    this.#served++;
    const parts = events
      .flatMap(({ candidates }) => recordsIn(candidates))
      .flatMap(({ content }) => recordsIn(isRecord(content) && content.parts));
    for (const { thoughtSignature } of parts) {
      if (typeof thoughtSignature === "string") this.#sent.set(canonical(thoughtSignature), true);
    }
  }

  check(contents: Content[], model: string): void {
    if (!isGemini3OrLater(model)) return;
    checkCurrentTurn(contents);
    for (const { thoughtSignature: given } of contents.flatMap(({ parts }) => parts)) {
      if (given && !this.#sent.has(canonical(given)) && isCorrupt(given)) {
        throw new Refusal("Corrupted thought signature.");
      }
    }
  }
}
