import type { TrialOptions, TrialRun } from "../engine/run-trial.ts";
import type { Provider } from "../gateway/provider.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { TrialKey } from "../schema/vocabulary.ts";
import type { Exit } from "../subjects/command/agent-process.ts";
import type { Redactor } from "../subjects/command/redact.ts";
import type { Observed } from "../subjects/command/subject.ts";

export interface TargetTrial extends Pick<TrialOptions, "onEvent"> {
  key: TrialKey;
  scenario: Scenario;
  provider: Provider;
  /** How long to wait for the first request. */
  startSeconds: number;
}

/** The user's agent, as a way to run one trial. The plan, the judge and the reports know no more. */
export interface Target {
  /** What to call it in a sentence, after "the". */
  noun: string;
  /** How the user named it, with secrets and paths taken out. */
  label: string;
  redactor: Redactor;
  /** Whether it takes its request timeout from the scenario, as an adapter does. */
  takesTimeout: boolean;
  /** Whether it is given the address of each trial's MCP server. */
  takesMcp?: boolean;
  /** What to check when it never calls the gateway. */
  whatToCheck: string;
  /** How it should report an error, as the start of a sentence. */
  howToFail: string;
  /** Why the probe cannot go on if a healthy run does not show the answer. Unset if it can. */
  ifNoAnswer?: string;
  /** `stdout` is what its caller got, and an `end.code` other than 0 is an error. */
  run(trial: TargetTrial): Promise<TrialRun & Observed>;
  /** How it ended by itself, such as "exited with status 1". */
  describeEnd(end: Exit): string;
  /** The scenario without what cannot fairly be asked of this kind of agent. */
  adapt?(scenario: Scenario): Scenario;
  close?(): Promise<void>;
}
