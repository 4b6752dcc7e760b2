import { z } from "zod";
import { groupsOf } from "../base/lists.ts";
import { suggest } from "../input/suggest.ts";
import { idSchema, outcomeSchema, profileSchema, verdictSchema } from "../schema/vocabulary.ts";
import { allModes } from "../wire/formats.ts";
import { COUNTS, type ComparedTrial } from "./steady.ts";

// A line is `ARENA/ID MODES PROFILES: VERDICT OUTCOME ATTEMPTS CALLS TOOL-RUNS TOKENS`.

const UNSTEADY = "-";
const anyMode = z.enum(allModes);

export class LineError extends Error {}

const naturally = new Intl.Collator("en", { numeric: true }).compare;

/** The lines for one adapter's trials. Trials of a scenario that went alike share a line. */
export function writeLines(trials: ComparedTrial[]): Record<string, string> {
  const rows = trials
    .map((trial) => ({
      ...trial,
      name: `${trial.arena}/${trial.scenario}`,
      value: [trial.verdict, trial.outcome, ...COUNTS.map((c) => trial[c] ?? UNSTEADY)].join(" "),
    }))
    .sort(
      (a, b) =>
        naturally(a.name, b.name) || naturally(a.profile, b.profile) || naturally(a.mode, b.mode),
    );
  const byProfile = groupsOf(rows, (row) => [row.name, row.profile, row.value].join()).map(
    (alike) => ({ ...alike[0], modes: alike.map(({ mode }) => mode).join() }),
  );
  const lines = groupsOf(byProfile, (row) => [row.name, row.modes, row.value].join(" ")).map(
    (alike): [string, string] => {
      const [{ name, modes, value }] = alike;
      return [`${name} ${modes} ${alike.map(({ profile }) => profile).join()}`, value];
    },
  );
  return Object.fromEntries(lines);
}

function word<T extends z.ZodEnum>(schema: T, kind: string, text = ""): z.infer<T> {
  const { data } = schema.safeParse(text);
  if (data !== undefined) return data;
  const cure = suggest(text, schema.options.map(String));
  throw new LineError(`unknown ${kind} ${JSON.stringify(text)}. ${cure}`);
}

function count(text = ""): number | null {
  if (text === UNSTEADY) return null;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new LineError(
    `${JSON.stringify(text)} is not a count. Use a whole number, or ${UNSTEADY}.`,
  );
}

const wordsOf = (text: string) =>
  text
    .trim()
    .replace(/\s*,\s*/g, ",")
    .split(/\s+/);

export function readLine(adapter: string, key: string, value: string): ComparedTrial[] {
  const [name = "", modes = "", profiles, ...extra] = wordsOf(key);
  const [arena = "", scenario = "", ...deeper] = name.split("/");
  const named = [arena, scenario].every((id) => idSchema.safeParse(id).success);
  if (!named || profiles === undefined || extra.length + deeper.length > 0) {
    throw new LineError(`${JSON.stringify(key)} is not of the form "ARENA/ID MODES PROFILES".`);
  }
  const [verdict, outcome, ...counts] = wordsOf(value);
  if (counts.length !== COUNTS.length) {
    throw new LineError(`${JSON.stringify(value)} is not a verdict, an outcome and four counts.`);
  }
  const steady = {
    verdict: word(verdictSchema, "verdict", verdict),
    outcome: word(outcomeSchema, "outcome", outcome),
    attempts: count(counts[0]),
    modelCalls: count(counts[1]),
    toolRuns: count(counts[2]),
    promptTokens: count(counts[3]),
  };
  return profiles.split(",").flatMap((profile) =>
    modes.split(",").map((mode) => ({
      ...{ adapter, arena, scenario, ...steady },
      mode: word(anyMode, "mode", mode),
      profile: word(profileSchema, "profile", profile),
    })),
  );
}
