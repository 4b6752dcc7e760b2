import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Job, Result, Send } from "wirebench/kit";
import { opening, runLoop, type History } from "./adapter.ts";

export async function structured(job: Job): Promise<Result> {
  return (await runLoop(job, opening(job), { output: job.output })).result;
}

function continueWith(job: Job, earlier: History | undefined, content: string) {
  const history = earlier ?? [{ role: "system", content: job.instructions }];
  return runLoop(job, [...history, { role: "user", content }] as History, { remember: true });
}

export function conversation(job: Job): Send {
  let earlier: History | undefined;
  return async (content) => {
    const { result, history } = await continueWith(job, earlier, content);
    earlier = history;
    return result;
  };
}

export function stored_conversation(job: Job): Send {
  const file = join(job.stateDir, "messages.json");
  return async (content) => {
    const earlier = existsSync(file) ? JSON.parse(await readFile(file, "utf8")) : undefined;
    const { result, history } = await continueWith(job, earlier, content);
    await writeFile(file, JSON.stringify(history));
    return result;
  };
}
