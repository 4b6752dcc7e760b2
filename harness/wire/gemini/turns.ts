import type { Content, FunctionCall, FunctionResponse } from "./request-schema.ts";

/** Contents in a row from one side. A client may keep each event of a stream as a content. */
export interface Turn {
  byModel: boolean;
  contents: Content[];
}

export const callsIn = ({ parts }: Content): FunctionCall[] =>
  parts.flatMap(({ functionCall }) => (functionCall ? [functionCall] : []));

export const responsesIn = ({ parts }: Content): FunctionResponse[] =>
  parts.flatMap(({ functionResponse }) => functionResponse ?? []);

/** Some clients send responses in the model's role, or calls in none. */
function isByModel(content: Content): boolean {
  if (callsIn(content).length > 0) return true;
  return responsesIn(content).length === 0 && /^(model|assistant)$/i.test(content.role ?? "");
}

export function turnsOf(contents: Content[]): Turn[] {
  const turns: Turn[] = [];
  for (const content of contents) {
    const byModel = isByModel(content);
    const last = turns.at(-1);
    if (last?.byModel === byModel) last.contents.push(content);
    else turns.push({ byModel, contents: [content] });
  }
  return turns;
}
