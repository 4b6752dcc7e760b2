import { exactJson } from "../../base/exact-integer.ts";
import type { Image, Message } from "../../prompt/prompt.ts";
import { readResult } from "./read-result.ts";
import type {
  Content,
  FunctionCall,
  FunctionResponse,
  GeminiRequest,
  MediaPart,
  Part,
} from "./request-schema.ts";
import { callsIn, responsesIn, turnsOf } from "./turns.ts";

/** A call that waits for its response, with the id that it has in the prompt. */
interface OpenCall {
  id: string;
  sent: FunctionCall;
}

const textsIn = (parts: Part[]) =>
  parts.flatMap(({ text, thought }) => (thought ? [] : text || []));

function imagesIn(parts: MediaPart[]): Image[] {
  return parts.flatMap(({ inlineData, fileData }) => {
    const { mimeType = "" } = inlineData ?? fileData ?? {};
    if (!mimeType.startsWith("image/")) return [];
    return { url: fileData?.fileUri ?? `data:${mimeType};base64,${inlineData?.data ?? ""}` };
  });
}

function readModelTurn(contents: Content[], open: OpenCall[]): Message {
  const parts = contents.flatMap((content) => content.parts);
  const reasoning = parts
    .filter(({ thought, thoughtSignature }) => thought || thoughtSignature)
    .map(({ thought, text = "", thoughtSignature }) => {
      return { text: thought ? text : "", signature: thoughtSignature };
    });
  return {
    role: "assistant",
    // The parts may be the pieces of a stream.
    text: textsIn(parts).join(""),
    calls: open.map(({ id, sent }) => {
      return { id, name: sent.name ?? "", arguments: exactJson(sent.args ?? {}) };
    }),
    reasoning: reasoning.length > 0 ? reasoning : undefined,
  };
}

type TakeCall = (response: FunctionResponse) => OpenCall | undefined;

/**
 * Hands out each call once, for the response that answers it: the one with its id, or else the
 * first of its name, or else the first. The calls are indexed, since a turn may have thousands.
 */
function callTaker(calls: OpenCall[]): TakeCall {
  const keysOf = ({ id, name }: FunctionCall | FunctionResponse) =>
    [...(id ? [[name, id]] : []), [name], []].map((key) => JSON.stringify(key));
  const stacks = new Map<string, OpenCall[]>();
  for (const call of calls.toReversed()) {
    for (const key of keysOf(call.sent)) {
      if (!stacks.get(key)?.push(call)) stacks.set(key, [call]);
    }
  }
  const open = new Set(calls);
  return (response) => {
    for (const stack of keysOf(response).map((key) => stacks.get(key) ?? [])) {
      for (let call = stack.pop(); call; call = stack.pop()) if (open.delete(call)) return call;
    }
    return undefined;
  };
}

function readUserContent(content: Content, takeCall: TakeCall): Message[] {
  const messages = responsesIn(content).map((response): Message => {
    const text = readResult(response.name, response.response);
    const callId = takeCall(response)?.id;
    return { role: "tool", text, calls: [], callId, images: imagesIn(response.parts) };
  });
  const others = content.parts.filter(({ functionResponse }) => !functionResponse);
  if (others.length === 0 && messages.length > 0) return messages;
  const text = textsIn(others).join("\n");
  return [...messages, { role: "user", text, calls: [], images: imagesIn(others) }];
}

/** The provider needs no call ids, so whatever a client sends, each call is named for its place. */
export function readMessages({ systemInstruction, contents }: GeminiRequest): Message[] {
  const system = textsIn(systemInstruction?.parts ?? []).join("\n");
  let takeCall = callTaker([]);
  const messages = turnsOf(contents).flatMap((turn, place) => {
    if (!turn.byModel)
      return turn.contents.flatMap((content) => readUserContent(content, takeCall));
    const open = turn.contents
      .flatMap(callsIn)
      .map((sent, index) => ({ id: `${place}.${index}`, sent }));
    takeCall = callTaker(open);
    return readModelTurn(turn.contents, open);
  });
  return system ? [{ role: "system", text: system, calls: [] }, ...messages] : messages;
}
