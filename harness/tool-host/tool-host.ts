import { findCall, isApproved, ruleOn } from "../scenarios/calls.ts";
import type { Interrupt } from "../scenarios/fault-schema.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import type { EventOf, Json, TraceEvent } from "../schema/trace.ts";
import { declaredPart } from "../tools/arguments.ts";
import { runTool, type ToolResult } from "../tools/definition.ts";

/** What the host needs of the trial that it serves. */
export interface HostTrial {
  scenario: Scenario;
  now(): number;
  record(event: TraceEvent): void;
  /** A timer that ends with the trial. */
  after(seconds: number, act: () => void): void;
  interrupt(kind: Interrupt | undefined): void;
  /** Lets the model recognise this text when a framework passes it on. */
  tellModel(text: string): void;
}

export interface ToolCall {
  name: string;
  args: Json;
}

export interface ToolReply extends ToolResult {
  /** The message of the error's cause. */
  cause?: string;
}

function resultOf(scenario: Scenario, { name, args }: ToolCall, throws?: string): ToolResult {
  const tool = scenario.tools.find((each) => each.name === name);
  if (!tool) return { ok: false, result: `There is no tool named ${name}.` };
  if (throws !== undefined) return { ok: false, result: throws };
  // An ordinary tool ignores an extra key. To throw on one would end some runs by our doing.
  return runTool(tool, declaredPart(tool.parameters, args));
}

/** Runs a trial's tools, policy and approvals, and records each. It knows of no transport. */
export class ToolHost {
  constructor(private readonly trial: HostTrial) {}

  /** `blocksLoop` says that the caller is waiting on its event loop's own thread. */
  run(call: ToolCall, blocksLoop?: boolean): Promise<ToolReply> {
    const { trial } = this;
    const { sleep, cause, interrupt, throws } =
      findCall(trial.scenario, call.name, call.args) ?? {};
    const { ok, result, ...form } = resultOf(trial.scenario, call, throws);
    const event: EventOf<"tool"> = { type: "tool", at: trial.now(), ...call, ok, result };
    if (sleep !== undefined) Object.assign(event, { endedAt: null, blocksLoop });
    trial.tellModel(result);
    trial.interrupt(interrupt);
    trial.record(event);
    const reply = { ok, result, ...form, cause };
    if (sleep === undefined) return Promise.resolve(reply);
    return new Promise((resolve) => {
      trial.after(sleep, () => {
        event.endedAt = trial.now();
        resolve(reply);
      });
    });
  }

  askPolicy(call: ToolCall): ReturnType<typeof ruleOn> {
    const { trial } = this;
    const { ruling, reason } = ruleOn(trial.scenario, call.name);
    if (ruling !== "allow") trial.tellModel(reason);
    trial.record({ type: "policy", at: trial.now(), ...call, ruling });
    return { ruling, reason };
  }

  /** A person's decision on each call that the run has paused on. True approves. */
  decide(pending: ToolCall[]): boolean[] {
    const { trial } = this;
    const calls = pending.map(({ name, args }) => {
      return { name, args, approved: isApproved(trial.scenario, name, args) };
    });
    trial.record({ type: "decision", at: trial.now(), calls });
    return calls.map(({ approved }) => approved);
  }
}
