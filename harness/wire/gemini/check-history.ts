import { sum } from "../../base/lists.ts";
import { Refusal } from "../refusal.ts";
import type { GeminiRequest } from "./request-schema.ts";
import { callsIn, responsesIn, turnsOf, type Turn } from "./turns.ts";

const CALL_OUT_OF_PLACE =
  "Please ensure that function call turn comes immediately after a user turn or after a function response turn.";
const RESPONSE_OUT_OF_PLACE =
  "Please ensure that function response turn comes immediately after a function call turn.";
const WRONG_COUNT =
  "Please ensure that the number of function response parts is equal to the number of function call parts of the function call turn.";

/** How many calls each of a turn's contents has, of those that have any. */
const callCounts = (turn: Turn | undefined) =>
  (turn?.contents ?? []).map((content) => callsIn(content).length).filter(Boolean);

function checkResponses(calls: number[], { contents }: Turn): void {
  const responses = contents.map((content) => responsesIn(content).length);
  if (calls.length === 0) {
    if (sum(responses) > 0) throw new Refusal(RESPONSE_OUT_OF_PLACE);
    return;
  }
  if (responses[0] === 0 && sum(responses) > 0) throw new Refusal(RESPONSE_OUT_OF_PLACE);
  // The responses belong in one content. Nothing shows that calls sent apart must be answered so.
  const inPlace = sum(responses.slice(0, calls.length));
  if (inPlace !== sum(calls) || inPlace !== sum(responses)) throw new Refusal(WRONG_COUNT);
}

/** Each turn of calls must follow the user's side, and be followed by its responses. */
export function checkHistory({ contents }: GeminiRequest): void {
  const turns = turnsOf(contents);
  if (callCounts(turns[0]).length > 0) throw new Refusal(CALL_OUT_OF_PLACE);
  for (const [index, turn] of turns.entries()) {
    if (!turn.byModel) checkResponses(callCounts(turns[index - 1]), turn);
  }
}
