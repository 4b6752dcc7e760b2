import type { Job, Tool } from "wirebench/kit";

export interface Call {
  id?: string;
  name: string;
  /** As JSON text. */
  arguments: string;
}

export interface CallResult {
  call: Call;
  content: string;
  failed?: boolean;
  image?: { mediaType: string; base64: string; dataUrl: string };
}

/** The model's turn is kept as its API sent it, with the results that its calls have so far. */
export type Message<Turn = unknown> =
  | { role: "system" | "user"; content: string }
  | { role: "assistant"; turn: Turn; calls: Call[]; results: CallResult[] };

export interface Agent<Turn = unknown> {
  /** The first one is the system message. */
  messages: Message<Turn>[];
  tools: Tool[];
  /** The JSON Schema that the answer must follow. */
  output?: { name: string; schema: object };
  /** Called after each reply joins the messages. */
  onChange?: () => void;
}

export interface Reply<Turn> {
  turn: Turn;
  text: string | null;
  calls: Call[];
  /** The provider stopped early, and goes on when the turn is sent back. */
  paused?: boolean;
  promptTokens: number | undefined;
  completionTokens: number | undefined;
}

/** All that the loop needs to know about one provider's API. */
export interface Api<Body = unknown, Turn = unknown> {
  request(job: Job, agent: Agent<Turn>): { url: string; headers: object; body: object };
  /** Joins the data of a stream's events into the body that they spell out. */
  join(events: AsyncIterable<string>): Promise<Body>;
  read(body: Body): Reply<Turn>;
}

export function instructionsIn(messages: Message[]): string | undefined {
  return messages[0]?.role === "system" ? messages[0].content : undefined;
}
