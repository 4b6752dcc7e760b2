import type { ServerResponse } from "node:http";
import { z } from "zod";
import { checkBody } from "./parse-body.ts";
import type { Session } from "./session.ts";
import { answerToolCall, isApproved, ruleOn } from "./tool-desk.ts";
import { transmit } from "./transmit.ts";
import { toWire } from "./wire.ts";

const callSchema = z.object({ name: z.string(), args: z.json() });
const pauseSchema = z.object({ calls: z.array(callSchema) });

type Route = (session: Session, body: unknown, raw: ServerResponse) => void;

function send(raw: ServerResponse, json: unknown): void {
  transmit(raw, toWire({ json }));
}

/** What an adapter asks of the harness. Each question goes in the trace, in order with the rest. */
export const adapterRoutes: Record<string, Route> = {
  "/tool"(session, body, raw) {
    const { name, args } = checkBody(callSchema, body);
    const outcome = answerToolCall(session.scenario, name, args);
    session.model.hear(outcome.result);
    session.record({ type: "tool", at: session.now(), name, args, ...outcome });
    send(raw, outcome);
  },

  "/policy"(session, body, raw) {
    const { name, args } = checkBody(callSchema, body);
    const { ruling, reason } = ruleOn(session.scenario, name);
    if (ruling !== "allow") session.model.hear(reason);
    session.record({ type: "policy", at: session.now(), name, args, ruling });
    send(raw, { ruling, reason });
  },

  "/decision"(session, body, raw) {
    const pending = checkBody(pauseSchema, body).calls;
    if (session.onPause) {
      session.hold(raw);
      session.onPause();
      return;
    }
    const calls = pending.map(({ name, args }) => {
      return { name, args, approved: isApproved(session.scenario, name, args) };
    });
    session.record({ type: "decision", at: session.now(), calls });
    send(raw, { approved: calls.map(({ approved }) => approved) });
  },
};
