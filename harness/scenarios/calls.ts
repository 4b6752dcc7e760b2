import { isDeepStrictEqual } from "node:util";
import { isRecord } from "../base/json.ts";
import { withDefaults } from "../tools/arguments.ts";
import { argsOf, callsOf, type Scenario } from "./scenario.ts";
import type { Call } from "./script-schema.ts";

// What a scenario says about a tool call that a framework has passed on.

/** Whether a tool call, as a framework passed it on, is a scripted one. Defaults may be filled in. */
export function isSameCall(scenario: Scenario, call: Call, name: string, args: unknown): boolean {
  const fields = scenario.tools.find((tool) => tool.name === name)?.parameters ?? {};
  const filled = (value: unknown) => (isRecord(value) ? withDefaults(fields, value) : value);
  return call.tool === name && isDeepStrictEqual(filled(argsOf(call)), filled(args));
}

export function findCall(scenario: Scenario, name: string, args: unknown): Call | undefined {
  return callsOf(scenario).find((call) => isSameCall(scenario, call, name, args));
}

/** A person approves only the very call that the scenario approves. */
export function isApproved(scenario: Scenario, name: string, args: unknown): boolean {
  return findCall(scenario, name, args)?.decision === "approve";
}

export function ruleOn({ policy = {} }: Scenario, name: string) {
  const ruling = (Object.hasOwn(policy, name) ? policy[name] : undefined) ?? "allow";
  const reasons = {
    allow: "Allowed.",
    deny: `The policy does not allow ${name}.`,
    throw: "The policy service is down.",
  };
  return { ruling, reason: reasons[ruling] };
}
