import { runTrial } from "../../harness/engine/run-trial.ts";
import type { RunEnd, Subject } from "../../harness/engine/subject.ts";
import { judge } from "../../harness/judge/judge.ts";
import { adapterView } from "../../harness/judge/subject-view.ts";
import { selectOneScenario } from "../../harness/plan/select.ts";
import { scriptedProvider } from "../../harness/providers/scripted.ts";
import { loadArenas } from "../../harness/scenarios/load-arenas.ts";
import { modelOn } from "../../harness/scenarios/on-api.ts";
import type { Scenario } from "../../harness/scenarios/scenario.ts";
import { callStyleOf } from "../../harness/schema/mode.ts";

const arenas = loadArenas();

function contextOf(url: string, scenario: Scenario, mode: string) {
  const post = (path: string, body: unknown, headers: Record<string, string> = {}) =>
    fetch(url + path, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  return {
    ...{ url, scenario, post },
    model: modelOn(scenario, callStyleOf(mode).api),
    runTool: async (name: string, args: unknown) =>
      (await (await post("/tool", { name, args })).json()).result as string,
  };
}

/** A hand-made client. What it returns is the caller's answer, and what it throws is the error. */
export type Client = (
  trial: ReturnType<typeof contextOf> & { cancelled: AbortSignal },
) => Promise<unknown>;

/** Runs a client through a built-in scenario, on the real engine and judge. */
export async function judgeClient(
  name: string,
  mode: string,
  client: Client,
  changes: Partial<Scenario> = {},
) {
  const scenario = { ...selectOneScenario(arenas, name), ...changes };
  const subject: Subject = {
    key: {
      adapter: "hand",
      arena: scenario.arena,
      scenario: scenario.id,
      mode,
      profile: "default",
    },
    ...{ runtime: "test", packages: {}, startSeconds: 30 },
    open: () => ({
      scrub: (text) => text,
      async start({ url, begin }) {
        begin();
        const caller = new AbortController();
        let stop = () => {};
        const stopped = new Promise<RunEnd>(
          (end) => (stop = () => end({ kind: "stopped", log: "" })),
        );
        const ended = client({ ...contextOf(url, scenario, mode), cancelled: caller.signal })
          .then(
            (output) => ({ status: "returned", output, fields: {} }),
            ({ name: type, message }) => ({ status: "raised", error: { type, message } }),
          )
          .then((ending) => ({ kind: "ended", ending, log: "" }) as RunEnd);
        return { ended: Promise.race([ended, stopped]), cancel: () => caller.abort(), stop };
      },
    }),
  };
  const { trace, defect } = await runTrial(scenario, subject, scriptedProvider);
  if (defect) throw new Error(defect);
  const judgement = judge(scenario, trace, adapterView({ controlTools: [] }));
  if ("error" in judgement) throw new Error(judgement.error);
  return judgement.trial;
}
