import { SHARED_MODEL } from "../gateway/models.ts";
import { callsOf, capabilitiesOf } from "../scenarios/scenario.ts";
import type { WireJob } from "../workers/kits/typescript/wire-types.ts";
import type { PlannedTrial } from "./plan.ts";

/** What the adapter is told. It never learns the script, the faults or the right answer. */
export function jobFor(
  { key, scenario }: PlannedTrial,
  trialUrl: string,
  stateDir: string,
): WireJob {
  const { team, instructions } = scenario;
  const gated = callsOf(scenario).flatMap((call) => (call.decision ? call.tool : []));
  const roles = team ? [{ ...team.lead, instructions }, ...team.roles] : [];
  return {
    entry: capabilitiesOf(scenario)[0] ?? "run",
    mode: key.mode,
    profile: key.profile,
    trialUrl,
    apiKey: "wirebench-dummy-key",
    model: SHARED_MODEL,
    temperature: 0,
    maxCalls: scenario.budget,
    timeoutMs: Math.ceil(scenario.timeout * 1000),
    instructions,
    task: scenario.task,
    tools: scenario.tools.map(({ name, description, parameters }) => {
      return { name, description, parameters, gated: gated.includes(name) };
    }),
    output: scenario.output ?? null,
    roles: roles.map((role) => ({
      name: role.name,
      description: role.description,
      instructions: role.instructions,
      delegates: role.delegates,
    })),
    followUps: scenario.followUp ? [scenario.followUp.task] : [],
    stateDir,
    resuming: false,
  };
}
