import type { Provider, Responder } from "../gateway/provider.ts";
import type { Fault } from "../scenarios/fault-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { tests } from "./rules.ts";

// An outage after a tool has acted shows whether the agent starts again and repeats the action. The
// site's outage outlasts the clients' default retries, and a user's client may be set to make more.

const OUTAGE_ATTEMPTS = 40;

const isLasting = ({ step = 1, status = 200, times }: Fault) =>
  step > 1 && status >= 500 && times !== "always" && times > 1;

export function isOutage({ origin, faults, expect }: Scenario): boolean {
  const watchesTools = expect.rules.some((rule) => tests(rule, ["toolRuns", "repeatedSteps"]));
  return !origin.userDefined && watchesTools && faults.some(isLasting);
}

export function withLongOutage(scenario: Scenario): Scenario {
  if (!isOutage(scenario)) return scenario;
  // The official clients then make their retries at once.
  const longer = { times: OUTAGE_ATTEMPTS, headers: { "retry-after-ms": 10 } };
  return {
    ...scenario,
    faults: scenario.faults.map((fault) => (isLasting(fault) ? { ...fault, ...longer } : fault)),
    maxAttempts: scenario.maxAttempts + OUTAGE_ATTEMPTS,
  };
}

/** Ends an outage once a call has been given twice, so that the real tool runs no more than that. */
export function untilRepeated(provider: Provider, scenario: Scenario): Responder {
  const failing = provider(scenario);
  if (!isOutage(scenario)) return failing;
  const recovered = provider({ ...scenario, faults: [] });
  let callsGiven = 0;
  const due = scenario.script.filter(({ calls }) => calls).length;
  return {
    respond: (attempt) =>
      (callsGiven > due ? recovered : failing).respond({
        ...attempt,
        answer(answer) {
          if (answer.disposition === "served" && answer.reply?.kind === "calls") callsGiven++;
          attempt.answer(answer);
        },
      }),
  };
}
