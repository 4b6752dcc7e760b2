import { sum } from "../../base/lists.ts";
import { withOwnNames } from "../../model/mcp-names.ts";
import { textOf } from "../../prompt/prompt.ts";
import type { Facts, PromptSplit } from "../../schema/facts.ts";
import type { Exchange, TrialRecord } from "../record.ts";

/**
 * Every request resends the opening one, so the opening request shows what the framework adds to
 * our words. Whatever later requests hold beyond it is history, in the framework's own wording.
 */
function splitPrompts(
  { scenario, served }: TrialRecord,
  { api, prompt: opening }: Exchange,
): PromptSplit {
  const oursAlone = api.tokens.messages([
    { role: "system", text: scenario.instructions, calls: [] },
    { role: "user", text: scenario.task, calls: [] },
  ]);
  const openingTokens = api.tokens.messages(opening.messages);
  const split = { ours: 0, framework: 0, tools: 0, history: 0 };
  for (const { prompt } of served) {
    const messages = api.tokens.messages(prompt.messages);
    const resent = Math.min(messages, openingTokens);
    const ours = Math.min(resent, oursAlone);
    split.ours += ours;
    split.framework += resent - ours;
    split.history += messages - resent;
    split.tools += api.tokens.schemas(prompt);
  }
  return split;
}

/** How the framework's own usage figure differs from what was served, if it does. */
export function usageMismatch({ served, trace: { ending } }: TrialRecord): string | undefined {
  if (!ending.usage) return "The framework reported no usage.";
  for (const kind of ["promptTokens", "completionTokens"] as const) {
    const ledger = sum(served.map(({ event }) => event.usage?.[kind] ?? 0));
    const noun = kind.replace("Tokens", " tokens");
    if (ending.usage[kind] !== ledger) {
      return `The framework reported ${ending.usage[kind]} ${noun}, and ${ledger} were served.`;
    }
  }
  return undefined;
}

export function costFacts(record: TrialRecord): Facts {
  const { scenario, served, trace } = record;
  const [first] = served;
  if (!first) return {};
  const opening = withOwnNames(scenario, first.prompt).prompt;
  const prose = textOf(opening.messages);
  const offered = scenario.tools.filter(({ name }) => opening.tools.some((t) => t.name === name));
  const reports = [...(trace.ending.earlierTurns ?? []), trace.ending];
  const reported = reports.flatMap(({ usage }) => usage?.promptTokens ?? []);
  return {
    promptTokensByCall: served.map(({ event }) => event.usage?.promptTokens ?? 0),
    // With several roles there is no one opening request.
    ...(!scenario.team && { promptSplit: splitPrompts(record, first) }),
    ...(reported.length > 0 && { reportedPromptTokens: sum(reported) }),
    ...(trace.ending.status === "returned" &&
      !scenario.followUp && { usageMatches: !usageMismatch(record) }),
    ...(offered.length > 0 && {
      toolsDescribedTwice: offered.every(({ description }) => prose.includes(description)),
      strictTools: offered.every(({ name }) =>
        opening.tools.some((t) => t.name === name && t.strict),
      ),
    }),
  };
}
