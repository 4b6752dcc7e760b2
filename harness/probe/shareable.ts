import { mapTexts } from "../base/json.ts";
import type { Judgement } from "../judge/judge.ts";
import { applyDelta, diffBody } from "../schema/body-delta.ts";
import type { Trace, TraceEvent } from "../schema/trace.ts";
import type { Redactor } from "../subjects/command/redact.ts";

// A password can be an ordinary word, such as "request". So it is taken out after the verdict is
// made, and only from free text, which leaves the stored formats whole.

export function shareableTrace(trace: Trace, redactor: Redactor): Trace {
  const hide = (text: string) => redactor.redactAll(text);
  let [body, hidden] = ["", ""];
  const events = trace.events.map((event): TraceEvent => {
    if (event.type === "mcp") {
      const { text, method, http } = event;
      return { ...event, ...mapTexts({ text, method, http }, hide) };
    }
    if (event.type === "tool") {
      const { args, result } = event;
      return { ...event, ...mapTexts({ args, result }, hide) };
    }
    if (event.type !== "request") return event;
    const { path, query, headers, note, response, reply, sightings } = event;
    const before = hidden;
    body = applyDelta(body, event.body);
    hidden = hide(body);
    return {
      ...event,
      ...mapTexts({ query, headers, note, response }, hide),
      // The gateway's own paths hold nothing of the user's, and tell the API.
      path: event.disposition === "refused" ? hide(path) : path,
      body: diffBody(before, hidden),
      reply: reply && { ...mapTexts(reply, hide), kind: reply.kind },
      sightings: sightings.map((each) => ({ ...mapTexts(each, hide), saw: each.saw })),
    };
  });
  const ending = { ...mapTexts(trace.ending, hide), status: trace.ending.status };
  return { ...trace, events, ending, log: hide(trace.log) };
}

export function shareableJudgement(judgement: Judgement, redactor: Redactor): Judgement {
  const hide = (text: string) => redactor.redactAll(text);
  if ("error" in judgement) return { error: hide(judgement.error) };
  const { trial } = judgement;
  const { error, feedback, refusal, sign } = trial.facts;
  const facts = { ...trial.facts, ...mapTexts({ error, feedback, refusal, sign }, hide) };
  return { trial: { ...trial, reason: hide(trial.reason), facts } };
}
