import type { Facts } from "../results/facts-schema.ts";
import { costFacts } from "./facts/cost.ts";
import { delegationFacts } from "./facts/delegation.ts";
import { feedbackFacts } from "./facts/feedback.ts";
import { approvalFacts, policyFacts } from "./facts/permission.ts";
import { structuredOutputFacts } from "./facts/structured-output.ts";
import { timingFacts } from "./facts/timing.ts";
import { toolFacts } from "./facts/tools.ts";
import type { TrialRecord } from "./record.ts";

const ERROR_LENGTH = 400;

function errorFacts({ attempts, trace: { ending } }: TrialRecord): Facts {
  const error = ending.error && `${ending.error.type}: ${ending.error.message}`;
  return {
    refusals: attempts.filter(({ disposition }) => disposition === "refused").length,
    ...(error && {
      error: error.length > ERROR_LENGTH ? `${error.slice(0, ERROR_LENGTH)}…` : error,
    }),
  };
}

const readers = [
  timingFacts,
  errorFacts,
  costFacts,
  toolFacts,
  feedbackFacts,
  structuredOutputFacts,
  delegationFacts,
  approvalFacts,
  policyFacts,
];

export function readFacts(record: TrialRecord): Facts {
  return readers.reduce<Facts>((facts, read) => ({ ...facts, ...read(record) }), {});
}
