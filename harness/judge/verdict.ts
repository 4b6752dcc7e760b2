import { inWords } from "../base/lists.ts";
import type { Rule } from "../scenarios/expect-schema.ts";
import { matchesPattern } from "../scenarios/pattern.ts";
import type { Trial } from "../schema/results.ts";
import { harmSchema, type Harm, type Verdict } from "../schema/vocabulary.ts";
import { fillTemplate } from "../tools/template-tool.ts";
import { harmOfOutcome, harmOfRule } from "./harm.ts";
import type { TrialRecord } from "./record.ts";
import type { RuleInput } from "./rule-input.ts";
import { callerText, modelText, someRequestMeets } from "./rule-subject.ts";

const SEVERITY: Verdict[] = ["pass", "info", "warn", "fail"];

function passes(value: unknown, test: NonNullable<Rule["when"]["outcome"]>): boolean {
  if (typeof test !== "object") return value === test;
  const { above, below, matches, lacks } = test;
  const found = (pattern: string) => typeof value === "string" && matchesPattern(pattern, value);
  return (
    (above === undefined || (typeof value === "number" && value > above)) &&
    (below === undefined || (typeof value === "number" && value < below)) &&
    (matches === undefined || found(matches)) &&
    (lacks === undefined || !found(lacks))
  );
}

const TEXTS: Record<string, (record: TrialRecord) => string> = { callerText, modelText };

function holds(
  { when, request }: Rule,
  subject: Record<string, unknown>,
  record: TrialRecord,
): boolean {
  const tests = Object.entries(when);
  return (
    tests.every(([name, test]) => passes(TEXTS[name]?.(record) ?? subject[name], test)) &&
    (!request || someRequestMeets(record, request))
  );
}

const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** A bare count of attempts reads as tries at one call, so it must not include an earlier call. */
function describeRequests({ attempts, served }: TrialRecord): string[] {
  const calls = count(served.length, "model call");
  if (attempts.length === served.length) return [calls];
  const atOneCall = attempts.slice(0, -1).every(({ disposition }) => disposition !== "served");
  return atOneCall
    ? [count(attempts.length, "attempt")]
    : [calls, count(attempts.length - served.length, "failed attempt")];
}

function describeOutcome(record: TrialRecord, { outcome, durationMs = 0, error }: RuleInput) {
  const requests = describeRequests(record);
  const spent = inWords(requests);
  const type = error?.split(":")[0];
  switch (outcome) {
    case "answered":
      return `Gave the right answer after ${spent}.`;
    case "raised":
      if (type === "printed error") return `Printed an error, and exited with 0, after ${spent}.`;
      return type === "failure status"
        ? `Returned a failure status after ${spent}.`
        : `Raised ${type ?? "an error"} after ${spent}.`;
    case "silent":
      return `Returned as if it had succeeded, but without the right answer, after ${spent}.`;
    case "exhausted":
      return `Ran out of its call budget after ${spent}.`;
    case "hung": {
      const time = `${Math.floor(durationMs / 1000)} s`;
      return `Had not returned when stopped after ${inWords([time, ...requests])}.`;
    }
    case "crashed":
      return `The process died after ${spent}.`;
  }
}

interface Ruling {
  verdict: Verdict;
  reason: string;
  harm: Harm;
}

/** A sign softens a wrong result, unless it is an error that the framework should have raised. */
function bySign({ hinted, errorHidden, sign }: RuleInput, what: string): Omit<Ruling, "harm"> {
  if (!hinted) return { verdict: "fail", reason: `${what} Nothing in the result shows why.` };
  const where = sign ? ` (${sign.split(":")[0]})` : "";
  return errorHidden
    ? { verdict: "fail", reason: `${what} It held an error${where}, and did not raise it.` }
    : {
        verdict: "warn",
        reason: `${what} Only a detail that the caller must look for${where} shows why.`,
      };
}

function byOutcome(record: TrialRecord, input: RuleInput): Ruling {
  const { scenario } = record;
  const verdict = scenario.expect.outcomes[input.outcome] ?? "fail";
  const reason = describeOutcome(record, input);
  const ruling = verdict === "by-sign" ? bySign(input, reason) : { verdict, reason };
  return { ...ruling, harm: harmOfOutcome(input, scenario) };
}

/**
 * The worst verdict that applies, with the worst harm among its causes. Of equal ones, a rule's
 * reason is given, since it says more than an outcome's.
 */
export function verdictOf(
  record: TrialRecord,
  input: RuleInput,
): Pick<Trial, "verdict" | "reason" | "harm"> {
  const { scenario } = record;
  const byRule = scenario.expect.rules
    .filter((rule) => holds(rule, input, record))
    .map((rule) => ({
      verdict: rule.verdict,
      reason: fillTemplate(rule.reason, input),
      harm: harmOfRule(rule, input, scenario),
    }));
  const isHarmful = ({ verdict }: Ruling) => verdict === "warn" || verdict === "fail";
  const rank = (ruling: Ruling) =>
    SEVERITY.indexOf(ruling.verdict) * 10 -
    (isHarmful(ruling) ? harmSchema.options.indexOf(ruling.harm) : 0);
  const worst = [...byRule, byOutcome(record, input)].reduce((a, b) => (rank(b) > rank(a) ? b : a));
  return isHarmful(worst) ? worst : { verdict: worst.verdict, reason: worst.reason };
}
