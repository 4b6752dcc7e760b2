import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";

const fileSchema = z.record(
  z.string(),
  z.strictObject({ title: z.string(), phrases: z.array(z.string()) }),
);

/** What users see, in their own words. Findings in different frameworks meet under these. */
export function readSymptoms(content: string) {
  const file = fileSchema.parse(parse(readFileSync(join(content, "symptoms.yaml"), "utf8")));
  return Object.entries(file).map(([id, symptom]) => ({ id, ...symptom }));
}

export type Symptom = ReturnType<typeof readSymptoms>[number];
