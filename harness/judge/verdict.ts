import type { Facts } from "../results/facts-schema.ts";
import type { RunOutcome, Verdict } from "../results/vocabulary.ts";
import type { Expectation, Rule } from "../scenarios/expect-schema.ts";
import { fillTemplate } from "../tools/template-tool.ts";

/** What a scenario's rules can test. */
export type Subject = Facts & {
  outcome: RunOutcome;
  attempts: number;
  modelCalls: number;
  toolRuns: number;
};

const SEVERITY: Verdict[] = ["pass", "info", "warn", "fail"];

function holds({ when }: Rule, subject: Record<string, unknown>): boolean {
  return Object.entries(when).every(([name, test]) => {
    const value = subject[name];
    if (typeof test !== "object") return value === test;
    const { above = -Infinity, below = Infinity } = test;
    return typeof value === "number" && value > above && value < below;
  });
}

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

function describeOutcome({
  outcome,
  attempts,
  modelCalls,
  durationMs = 0,
  error,
}: Subject): string {
  const spent =
    attempts === modelCalls ? count(attempts, "model call") : count(attempts, "attempt");
  const type = error?.split(":")[0];
  switch (outcome) {
    case "answered":
      return `Gave the right answer after ${spent}.`;
    case "raised":
      return type === "failure status"
        ? `Returned a failure status after ${spent}.`
        : `Raised ${type ?? "an error"} after ${spent}.`;
    case "silent":
      return `Returned as if it had succeeded, but without the right answer, after ${spent}.`;
    case "exhausted":
      return `Ran out of its call budget after ${spent}.`;
    case "hung":
      return `Had not returned when stopped after ${Math.floor(durationMs / 1000)} s and ${spent}.`;
    case "crashed":
      return `The process died after ${spent}.`;
  }
}

/** The worst verdict that applies. A rule's reason says more than an outcome's, so it wins a tie. */
export function verdictOf(
  expect: Expectation,
  subject: Subject,
): { verdict: Verdict; reason: string } {
  const byOutcome = {
    verdict: expect.outcomes[subject.outcome] ?? "fail",
    reason: describeOutcome(subject),
  };
  const byRule = expect.rules
    .filter((rule) => holds(rule, subject))
    .map(({ verdict, reason }) => ({ verdict, reason: fillTemplate(reason, subject) }));
  return [...byRule, byOutcome].reduce((worst, next) =>
    SEVERITY.indexOf(next.verdict) > SEVERITY.indexOf(worst.verdict) ? next : worst,
  );
}
