import { InputError } from "../base/errors.ts";
import { acceptsGzip } from "../faults/bytes.ts";
import { expectedAnswer, type Scenario } from "../scenarios/scenario.ts";
import { expandBodies } from "../schema/body-delta.ts";
import { eventsOf } from "../schema/trace.ts";
import { endingOf, habitsOf, wasServedAnswer } from "../subjects/command/ending.ts";
import { printsException } from "../subjects/command/output.ts";
import { adaptScenario } from "./adapt-scenario.ts";
import type { Agent } from "./agent.ts";
import { areTwins, readCall, type ModelCall, type Routing } from "./calls.ts";
import { checkContract } from "./check-contract.ts";
import { controlFailure, failedWhenHealthy, howItEnded, neverCalled } from "./control-failure.ts";
import { runOnce, type Run, type RunContext } from "./run-once.ts";
import { allowTools, giveArguments, requireOffered, type AllowedTool } from "./tools.ts";

const CONTROL_SECONDS = 30;
/** Each try is a run of the agent. */
const MOST_MAIN_CALLS_TRIED = 3;

export interface Learnt {
  agent: Agent;
  control: { scenario: Scenario; run: Run };
}

function callsIn(run: Run): ModelCall[] {
  const requests = eventsOf(run, "request");
  const bodies = expandBodies(requests);
  return requests.flatMap((each, index) => readCall({ ...each, text: bodies[index] ?? "" }) ?? []);
}

const endedWell = ({ end }: Run) => typeof end !== "string" && end.code === 0;

/** A forced call that the model may not make would leave the agent with a reply that no provider sends. */
function requireFreeChoice(calls: ModelCall[], { options }: RunContext): void {
  const endings = ["final_answer", ...options.answerTool];
  for (const { toolChoice, tools } of calls.map(({ prompt }) => prompt)) {
    if (toolChoice === "auto" || toolChoice === "none" || tools.length === 0) continue;
    const forced = toolChoice === "required" ? tools.map(({ name }) => name) : [toolChoice.name];
    if (forced.some((name) => endings.includes(name))) continue;
    throw new InputError(
      `The agent's tool_choice forces a call of ${forced.join(" or ")}, and the probe calls no tool unasked. Name the one that takes the answer with --answer-tool, or let the model choose.`,
    );
  }
}

async function runHealthy(scenario: Scenario, context: RunContext): Promise<Run> {
  const run = await runOnce(scenario, context);
  if (run.defect) throw new Error(run.defect);
  const calls = callsIn(run);
  if (calls.length === 0) throw neverCalled(run);
  requireFreeChoice(calls, context);
  if (!endedWell(run)) throw failedWhenHealthy(run);
  return run;
}

/**
 * Of several calls, the main one is the first with tools, or else the last, provided that its answer
 * is printed. Another healthy run, in which the others get another answer, shows whether it is.
 */
async function findMainCall(calls: ModelCall[], scenario: Scenario, context: RunContext) {
  const distinct = calls.filter((call, at) => calls.findIndex((c) => areTwins(c, call)) === at);
  const hasTools = ({ prompt }: ModelCall) =>
    prompt.tools.some(({ name }) => !context.options.answerTool.includes(name));
  const candidates = new Set([...distinct.filter(hasTools), ...distinct.toReversed()]);
  const tried: { routing: Routing; run: Run; printsAnswer: boolean }[] = [];
  for (const main of [...candidates].slice(0, MOST_MAIN_CALLS_TRIED)) {
    const routing = { main, others: distinct.filter((call) => call !== main) };
    const run = await runHealthy(scenario, { ...context, routing });
    const { printsAnswer, answerIn } = habitsOf(run, expectedAnswer(scenario), context.options);
    // A log on standard error shows the answer to any of the calls.
    if (printsAnswer && answerIn === "stdout") return { routing, run };
    tried.push({ routing, run, printsAnswer });
  }
  return tried.find(({ printsAnswer }) => printsAnswer) ?? tried[0];
}

/** A tool that fails on its good call would make every scenario that calls it fail. */
async function tryTool(tool: AllowedTool, healthy: Scenario, agent: Agent, context: RunContext) {
  const { name, args } = tool;
  const scenario: Scenario = {
    ...healthy,
    script: [
      { calls: [{ tool: name, args, until: "result", external: true }], forever: false },
      ...healthy.script,
    ],

    maxAttempts: 2 * agent.calls + 2,
  };
  const run = await runOnce(scenario, { ...context, routing: agent.routing });
  const { status, output } = endingOf(scenario, run, agent);
  if (status === "returned" && output === expectedAnswer(scenario)) return;
  const call = `${name}(${JSON.stringify(args)})`;
  throw controlFailure(
    `After a good call of ${call}, with a healthy provider, the ${run.target.noun} ${howItEnded(run)} and gave no answer. ${giveArguments(name)}`,
    run,
  );
}

/** The longest answer that any trial gives, so that output which is shortened shows as such. */
function controlScenario(healthy: Scenario, others: Scenario[], { options }: RunContext): Scenario {
  const answers = [healthy, ...others].map(expectedAnswer).filter((a) => typeof a === "string");
  const [answer] = answers.toSorted((a, b) => b.length - a.length);
  const deadline = Math.max(options.deadline ?? 0, options.patient ? healthy.deadline : 0);
  const script = [{ answer, forever: false }];
  return adaptScenario({ ...healthy, script, deadline: deadline || CONTROL_SECONDS }, [], options);
}

/** Runs the command with nothing wrong, to learn how it calls the model and what it prints. */
export async function learn(
  healthy: Scenario,
  others: Scenario[],
  context: RunContext,
): Promise<Learnt> {
  const { options } = context;
  const { statusPath, answerPath, errorLine } = options;
  const scenario = controlScenario(healthy, others, context);
  const first = await runHealthy(scenario, context);
  const calls = callsIn(first);
  const [only] = calls;
  if (!only) throw neverCalled(first);
  const alone = { routing: { main: only, others: [] }, run: first };
  const several =
    eventsOf(first, "request").length > 1
      ? await findMainCall(calls, scenario, context)
      : undefined;
  const { routing, run } = several ?? alone;
  const { api, stream, prompt } = routing.main;

  const offered = calls.flatMap((call) => call.prompt.tools);
  for (const name of options.answerTool) requireOffered("--answer-tool", name, offered);
  const requests = eventsOf(run, "request");
  const startMs = requests[0]?.at ?? 0;
  const agent: Agent = {
    api,
    stream,
    model: prompt.model,
    userAgent: requests[0]?.headers["user-agent"] ?? "",
    acceptsGzip: requests.every(({ headers }) => acceptsGzip(headers)),
    tools: prompt.tools,
    toolChoice: prompt.toolChoice,
    allowed: allowTools(options.tool, prompt.tools),
    calls: calls.length,
    routing,
    repeatsItself: requests.length > 1,
    ...habitsOf(run, expectedAnswer(scenario), { statusPath, answerPath, errorLine }),
    startSeconds: startMs / 1000,
    workSeconds: (run.at - startMs) / 1000,
  };
  await checkContract(run, scenario, agent, context);
  const { ifNoAnswer } = options.target;
  if (!agent.printsAnswer && ifNoAnswer) throw controlFailure(ifNoAnswer, run);
  if (!agent.printsAnswer && (!wasServedAnswer(run) || printsException(run))) {
    throw failedWhenHealthy(run);
  }
  for (const tool of agent.allowed) await tryTool(tool, scenario, agent, context);
  return { agent, control: { scenario, run } };
}
