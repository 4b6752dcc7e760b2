import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import type { TrialKey } from "../../harness/schema/vocabulary.ts";
import { matcherFor } from "../../harness/schema/scenario-pattern.ts";

const fileSchema = z.array(
  z.strictObject({ scenarios: z.array(z.string()).min(1), means: z.string(), do: z.string() }),
);

export type Meaning = z.infer<typeof fileSchema>[number];

/** Looks up what an error in a trial means, and what to do about it. */
export function readMeanings(content: string): (key: TrialKey) => Meaning | undefined {
  const entries = fileSchema
    .parse(parse(readFileSync(join(content, "errors.yaml"), "utf8")))
    .map((meaning) => ({ meaning, matchers: meaning.scenarios.map(matcherFor) }));
  return ({ arena, scenario }) =>
    entries.find(({ matchers }) => matchers.some((each) => each.test(`${arena}/${scenario}`)))
      ?.meaning;
}
