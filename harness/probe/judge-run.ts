import { judge, type Judgement } from "../judge/judge.ts";
import { readRecord } from "../judge/record.ts";
import type { SubjectView } from "../judge/subject-view.ts";
import { callsOf, type Scenario } from "../scenarios/scenario.ts";
import type { Trial } from "../schema/results.ts";
import { eventsOf, type Trace } from "../schema/trace.ts";
import { endingOf, wasServedAnswer } from "../subjects/command/ending.ts";
import { allOf, newLines } from "../subjects/command/output.ts";
import type { Agent } from "./agent.ts";
import { howItEnded } from "./control-failure.ts";
import { describeClient } from "./describe-agent.ts";
import type { ProbeTrial } from "./plan.ts";
import { RETRY_FACTS, tests, unseenFactsIn, withoutRules } from "./rules.ts";
import type { Run } from "./run-once.ts";

const viewIn = (scenario: Scenario): SubjectView => ({
  noun: "agent",
  controlTools: [],
  unseen: unseenFactsIn(scenario),
});

const onlyWords = ({ target }: Run) =>
  `Ended as a success, and only its words tell of an error. ${target.howToFail}, or say how it reports errors with --status-path or --error-line.`;

function logOf(run: Run): string {
  const parts = [
    `[The ${run.target.noun} ${howItEnded(run)}.]`,
    run.untraced.length > 0 && `[Served with no fault, and not traced: ${run.untraced.join(", ")}]`,
    run.stdout && `[standard output]\n${run.stdout}`,
    run.stderr && `[standard error]\n${run.stderr}`,
  ];
  return parts.filter(Boolean).join("\n");
}

/** The run's trace, with its exit status and output read against those of the healthy run. */
export function traceOf({ key, scenario }: ProbeTrial, run: Run, agent: Agent): Trace {
  const { runtime, packages } = describeClient(agent);
  const ending = endingOf(scenario, run, agent);
  return { ...run.trace, ...key, runtime, packages, ending, log: logOf(run) };
}

/** Why the run says nothing about the scenario, if it never met what the scenario is about. */
export function missedThePoint(scenario: Scenario, run: Run): string | undefined {
  const attempts = eventsOf(run, "request");
  const declined = attempts.some(({ reply }) => reply?.kind === "decline");
  const called = attempts.some(({ reply }) => reply?.kind === "calls");
  const uncalled = declined || (callsOf(scenario).length > 0 && !called && wasServedAnswer(run));
  // Over MCP, a tool that does not reach the model is what is measured.
  if (uncalled && !scenario.mcp) {
    return "The model could not make the scenario's tool call: the agent's tools or history differed from those of its healthy run.";
  }
  if (attempts.some(({ path }) => path !== attempts[0]?.path)) {
    return "The agent fell back to another API, for which this fault is not written.";
  }
  return undefined;
}

/** The scenario without the rules that this run gives no fair ground for. */
function fairTo({ scenario, ifStopped }: ProbeTrial, run: Run, trace: Trace, agent: Agent) {
  const models = new Set(readRecord(scenario, trace).accepted.map(({ prompt }) => prompt.model));
  // A request to a fallback model is no retry, and owes no wait.
  const retriesUnclear = agent.repeatsItself || models.size > 1;
  // Its error may have gone to a log of its own.
  const errorUnseen =
    trace.ending.status === "raised" && newLines(allOf(run), agent.healthy).length === 0;
  const fair = withoutRules(
    scenario,
    (rule) =>
      (retriesUnclear && tests(rule, RETRY_FACTS)) || (errorUnseen && tests(rule, ["callerText"])),
  );
  if (ifStopped === undefined || run.end !== "deadline") return fair;
  const outcomes = { ...fair.expect.outcomes, hung: "info" as const };
  return { ...fair, expect: { ...fair.expect, outcomes } };
}

/** An error that is only printed is a warning at best, and is never better than one that is raised. */
function withErrorWords(
  scenario: Scenario,
  trace: Trace,
  trial: Omit<Trial, "trace">,
  reason: string,
): Judgement {
  const { at, hint: message = "" } = trace.ending;
  const ending = { at, status: "raised" as const, error: { type: "failure status", message } };
  const raised = judge(scenario, { ...trace, ending }, viewIn(scenario));
  if ("error" in raised || raised.trial.verdict === "fail") return { trial };
  return { trial: { ...trial, verdict: "warn", harm: "wrong-result", reason } };
}

/** The site's own judgement of a run, on what can be seen from outside the agent. */
export function judgeRun(planned: ProbeTrial, run: Run, trace: Trace, agent: Agent): Judgement {
  if (run.defect) return { error: run.defect };
  if (run.events.length === 0) {
    return {
      error: `The ${run.target.noun} ${howItEnded(run)} before its main request. A cache of replies, or state that an earlier run left, can cause this.`,
    };
  }
  const scenario = fairTo(planned, run, trace, agent);
  const judgement = judge(scenario, trace, viewIn(scenario));
  if ("error" in judgement) return judgement;
  const { trial } = judgement;
  if (trace.ending.hint !== undefined && (trial.verdict === "fail" || trial.verdict === "warn")) {
    return withErrorWords(scenario, trace, trial, onlyWords(run));
  }
  const undecided = trial.outcome === "hung" && trial.verdict === "info";
  const reason = undecided ? `${trial.reason} ${planned.ifStopped}` : trial.reason;
  return { trial: { ...trial, reason } };
}
