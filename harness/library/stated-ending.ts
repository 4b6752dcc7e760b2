import { types } from "node:util";
import { z } from "zod";
import { InputError } from "../base/errors.ts";
import { isRecord } from "../base/json.ts";
import { expectedAnswer, type Scenario } from "../scenarios/scenario.ts";
import { reportSchema, type Ending } from "../schema/trace.ts";
import { describeError, reportOf } from "../workers/kits/typescript/report.ts";
import { readInput } from "./read-input.ts";

/** How the caller's code ended, as an adapter would report it. */
export type StatedEnding = Omit<Ending, "at">;

const ENDINGS = ["returned", "threw", "hung"];

const statementSchema = z.strictObject({
  returned: z.unknown().optional(),
  result: z.unknown().optional(),
  threw: z.unknown().optional(),
  hung: z.literal(true).optional(),
});

/** An error as JSON carries it. Another of its keys is read as a field of the error. */
const errorSchema = z.looseObject({
  type: z.string().default("Error"),
  message: z.string(),
  cause: z.string().optional(),
});

const MOST_CAUSES = 5;

/** Jest runs a test in a sandbox with an Error class of its own, which the kit would not know. */
function asOwnError(error: unknown, depth = MOST_CAUSES): unknown {
  if (!types.isNativeError(error) || depth === 0) return error;
  const own = new Error(error.message, { cause: asOwnError(error.cause, depth - 1) });
  const name = error.name === "Error" ? error.constructor.name : error.name;
  return Object.assign(own, error, { name, cause: own.cause });
}

async function errorOf(threw: unknown): Promise<unknown> {
  if (threw === true) return undefined;
  const given = typeof threw === "string" ? { message: threw } : threw;
  const thrown = given instanceof Error ? given : asOwnError(given);
  const written = thrown instanceof Error ? undefined : errorSchema.safeParse(thrown).data;
  if (!written) return describeError(thrown);
  const { type, message, cause, ...fields } = written;
  return { type, message, cause, properties: (await describeError(fields))?.properties };
}

/** Reads what a caller says of their code, with the same kit that reports for an adapter. */
export async function readStatement(given: unknown, scenario: Scenario): Promise<StatedEnding> {
  const { returned, result, threw, hung } = readInput("verdict", statementSchema, given);
  const [stated, another] = ENDINGS.filter((key) => isRecord(given) && key in given);
  if (!stated || another) {
    throw new InputError(
      'verdict: say how your code ended, with exactly one of "returned", "threw" and "hung".',
    );
  }
  if (hung) return { status: "hung" };
  if (stated === "threw") {
    if (threw === undefined || threw === null || threw === false) {
      throw new InputError(
        `verdict: "threw" is ${String(threw)}. Give the error, or "returned" if there was none.`,
      );
    }
    return reportSchema.parse({ status: "raised", error: await errorOf(threw) });
  }
  if (typeof returned === "object" && returned && typeof expectedAnswer(scenario) === "string") {
    throw new InputError(
      "verdict: your code returned an object, and the scenario's answer is text. Return only the answer's text.",
    );
  }
  return reportSchema.parse(await reportOf({ output: returned, returned: result }));
}
