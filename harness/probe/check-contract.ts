import { InputError } from "../base/errors.ts";
import { jsonPathSchema } from "../scenarios/condition.ts";
import { patternSchema } from "../scenarios/expect-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { resultIn, statedError, type ResultContract } from "../subjects/command/result.ts";
import type { Agent } from "./agent.ts";
import { controlFailure } from "./control-failure.ts";
import { runOnce, type Run, type RunContext } from "./run-once.ts";

export function checkContractFlags({ statusPath, answerPath, errorLine }: ResultContract): void {
  for (const [flag, path] of Object.entries({ status: statusPath, answer: answerPath })) {
    if (jsonPathSchema.optional().safeParse(path).success) continue;
    throw new InputError(
      `--${flag}-path: ${JSON.stringify(path)} is not a JSONPath. Write one in single quotes, such as '$.${flag}'.`,
    );
  }
  if (patternSchema.optional().safeParse(errorLine).success) return;
  throw new InputError(
    `--error-line: ${JSON.stringify(errorLine)} is not a regular expression. Check its brackets.`,
  );
}

/** A contract that a healthy run breaks would prove errors that never were, and so pass any agent. */
export async function checkContract(
  run: Run,
  healthy: Scenario,
  agent: Agent,
  context: RunContext,
) {
  const { statusPath, answerPath, errorLine } = agent.contract;
  if ((statusPath ?? answerPath) !== undefined && resultIn(run.stdout) === undefined) {
    const flag = statusPath === undefined ? "--answer-path" : "--status-path";
    throw controlFailure(
      `${flag}: with a healthy provider the ${run.target.noun} gave no JSON result. Print one on standard output, or leave the flag out.`,
      run,
    );
  }
  if (answerPath !== undefined && !agent.printsAnswer) {
    throw controlFailure(
      `--answer-path: the model's answer is not at ${answerPath} in the last JSON value of a healthy run. Check the path.`,
      run,
    );
  }
  if (statedError(run, run, { errorLine })) {
    throw controlFailure(
      `--error-line: a healthy run prints a line that matches ${errorLine}. Give a pattern that only a failed run prints.`,
      run,
    );
  }
  if (statusPath === undefined) return;
  const again = await runOnce(healthy, { ...context, routing: agent.routing });
  if (statedError(again, run, { statusPath })) {
    throw controlFailure(
      `--status-path: ${statusPath} differs between two healthy runs. Name a field that changes only when the run fails.`,
      again,
    );
  }
}
