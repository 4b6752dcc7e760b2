import { z } from "zod";
import { isRecord } from "../../base/json.ts";
import { enumName, fieldsOf, listOf } from "./proto-json.ts";

// Unknown keys pass: the provider adds fields often, and a needless refusal is a wrong finding.

const message = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((value) => (isRecord(value) ? fieldsOf(value) : value), z.looseObject(shape));

const repeated = <Item extends z.ZodType>(item: Item) =>
  z.preprocess(listOf, z.array(item)).default([]);

const text = z.string().optional();
const number = z.preprocess((v) => (typeof v === "string" ? Number(v) : v), z.number()).optional();
const anything = z.unknown().optional();

const media = {
  inlineData: message({ mimeType: text, data: text }).optional(),
  fileData: message({ mimeType: text, fileUri: text }).optional(),
};
const mediaPart = message(media);

const part = message({
  ...media,
  text,
  thought: anything,
  thoughtSignature: text,
  functionCall: message({ id: text, name: text, args: anything }).optional(),
  functionResponse: message({
    id: text,
    name: text,
    response: anything,
    parts: repeated(mediaPart),
  }).optional(),
});

const content = message({ role: text, parts: repeated(part) });

const declaration = message({
  name: z.string().default(""),
  description: text,
  parameters: anything,
  parametersJsonSchema: anything,
  response: anything,
});

const MODES = ["MODE_UNSPECIFIED", "AUTO", "ANY", "NONE", "VALIDATED"];

const functionCallingConfig = message({
  mode: z.preprocess((value) => enumName(value, MODES), text).optional(),
  allowedFunctionNames: repeated(z.string()),
});

const generationConfig = message({
  temperature: number,
  candidateCount: number,
  stopSequences: repeated(z.string()),
  responseMimeType: text,
  responseSchema: anything,
  responseJsonSchema: anything,
});

export const geminiRequestSchema = message({
  contents: repeated(content),
  systemInstruction: content.optional(),
  tools: repeated(message({ functionDeclarations: repeated(declaration) })),
  toolConfig: message({ functionCallingConfig: functionCallingConfig.optional() }).optional(),
  generationConfig: generationConfig.optional(),
});

export type GeminiRequest = z.infer<typeof geminiRequestSchema>;
export type Content = z.infer<typeof content>;
export type Part = z.infer<typeof part>;
export type MediaPart = z.infer<typeof mediaPart>;
export type FunctionCall = NonNullable<Part["functionCall"]>;
export type FunctionResponse = NonNullable<Part["functionResponse"]>;
