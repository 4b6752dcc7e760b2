import type { Facts } from "../schema/facts.ts";
import { costFacts } from "./facts/cost.ts";
import { delegationFacts, taskFacts } from "./facts/delegation.ts";
import { earlierWorkFacts } from "./facts/earlier-work.ts";
import { endingFacts } from "./facts/ending.ts";
import { feedbackFacts, toolErrorFacts } from "./facts/feedback.ts";
import { mcpFacts } from "./facts/mcp.ts";
import { approvalFacts, policyFacts } from "./facts/permission.ts";
import { prefixFacts } from "./facts/prefix.ts";
import { requestFacts } from "./facts/requests.ts";
import { structuredOutputFacts } from "./facts/structured-output.ts";
import { cancelFacts, timingFacts } from "./facts/timing.ts";
import { toolDataFacts } from "./facts/tool-data.ts";
import { slowToolFacts, toolFacts } from "./facts/tools.ts";
import type { TrialRecord } from "./record.ts";

const readers = [
  timingFacts,
  cancelFacts,
  endingFacts,
  earlierWorkFacts,
  requestFacts,
  prefixFacts,
  slowToolFacts,
  toolErrorFacts,
  costFacts,
  toolFacts,
  toolDataFacts,
  feedbackFacts,
  structuredOutputFacts,
  delegationFacts,
  taskFacts,
  approvalFacts,
  policyFacts,
  mcpFacts,
];

export function readFacts(record: TrialRecord): Facts {
  return readers.reduce<Facts>((facts, read) => Object.assign(facts, read(record)), {});
}
