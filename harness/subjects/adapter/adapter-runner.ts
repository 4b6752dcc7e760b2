import pLimit from "p-limit";
import { unique } from "../../base/lists.ts";
import { createScrubber } from "../../base/scrub.ts";
import { runTrial, type TrialRun, type Watcher } from "../../engine/run-trial.ts";
import type { Provider } from "../../gateway/provider.ts";
import { startGateway, type Gateway } from "../../gateway/server.ts";
import type { PlannedTrial } from "../../plan/plan.ts";
import { scriptedProvider } from "../../providers/scripted.ts";
import { mcpSchema } from "../../scenarios/mcp-schema.ts";
import type { Scenario } from "../../scenarios/scenario.ts";
import { scriptSchema } from "../../scenarios/script-schema.ts";
import type { MeasuredAdapter } from "../../schema/adapter.ts";
import type { Notify } from "../../toolchains/toolchain.ts";
import type { Adapter } from "../../workers/adapter.ts";
import { StartError } from "../../workers/worker.ts";
import { installAdapter, type PreparedAdapter, type ReadyAdapter } from "./prepare-adapter.ts";
import { adapterSubject } from "./subject.ts";

/** An install mostly waits for the network or for another install, so cores are not its limit. */
const MOST_INSTALLS = 4;

/** Why a trial did not run: the framework lacks it, this machine does, or the adapter is broken. */
export interface NotRun {
  notRun: "unsupported" | "unavailable" | "broken";
  reason: string;
}

export interface RunnerOptions {
  /** The scenario of a worker's first run. */
  healthy: Scenario;
  isolate: boolean;
  fresh: boolean;
  notify: Notify;
}

type Schedule = (work: () => Promise<unknown>) => Promise<unknown>;

/** A healthy run with one call over MCP. */
function overMcp(healthy: Scenario): Scenario {
  const call = { calls: [{ tool: "calculator", args: { expr: "1234 * 5678" } }] };
  const script = scriptSchema.parse([call, ...healthy.script]);
  return { ...healthy, script, mcp: mcpSchema.parse({}) };
}

/** Installs adapters, keeps their workers warm, and runs their trials on one gateway. */
export class AdapterRunner {
  readonly #loaders = new Map<Adapter, () => Promise<PreparedAdapter>>();
  readonly #adapters = new Map<Adapter, PreparedAdapter>();
  readonly #warmUps = new Map<ReadyAdapter, Map<string, Promise<unknown>>>();

  private constructor(
    private readonly gateway: Gateway,
    private readonly options: RunnerOptions,
    /** The first trial over MCP of each adapter that has one. */
    private readonly mcpTrials: Map<Adapter, PlannedTrial>,
  ) {}

  /** Installs the adapters of a plan. Each must be loaded before its trials. */
  static async start(plan: PlannedTrial[], options: RunnerOptions): Promise<AdapterRunner> {
    const withMcp = plan.filter((each) => each.scenario.mcp && each.unsupported === undefined);
    const mcpTrials = new Map(withMcp.toReversed().map((each) => [each.adapter, each]));
    const runner = new AdapterRunner(await startGateway(), options, mcpTrials);
    const settings = { ...options, gateway: new URL(runner.gateway.origin).host };
    const adapters = unique(plan.map(({ adapter }) => adapter));
    const limit = pLimit(MOST_INSTALLS);
    const installed = await Promise.all(
      adapters.map((adapter) =>
        limit(async () => [adapter, await installAdapter(adapter, settings)] as const),
      ),
    );
    for (const [adapter, load] of installed) runner.#loaders.set(adapter, load);
    return runner;
  }

  async load(adapter: Adapter): Promise<void> {
    const load = this.#loaders.get(adapter);
    if (!load) throw new Error(`${adapter.id} is not in the plan.`);
    this.#adapters.set(adapter, await load());
  }

  /** Each loaded adapter as it was installed, in the order of the plan. */
  get records(): MeasuredAdapter[] {
    return [...this.#loaders.keys()].flatMap((each) => this.#adapters.get(each)?.record ?? []);
  }

  /** The adapter that will run a trial, or why none will. */
  adapterFor({ adapter, unsupported }: PlannedTrial): ReadyAdapter | NotRun {
    const prepared = this.#adapters.get(adapter);
    if (!prepared) throw new Error(`${adapter.id} is not loaded.`);
    if (unsupported !== undefined) return { notRun: "unsupported", reason: unsupported };
    if (prepared.state === "ready") return prepared;
    return { notRun: prepared.state, reason: prepared.message };
  }

  isolationOf(adapter: ReadyAdapter): ReadyAdapter["isolation"] {
    return this.options.isolate ? "process" : adapter.isolation;
  }

  async run(
    planned: PlannedTrial,
    provider: Provider,
    watcher: Watcher = {},
  ): Promise<TrialRun | NotRun> {
    const adapter = this.adapterFor(planned);
    if ("notRun" in adapter) return adapter;
    const { isolate } = this.options;
    try {
      await this.#warmUp(planned, adapter, (work) => work());
      const subject = adapterSubject(planned, adapter, isolate);
      return await runTrial(planned.scenario, subject, provider, {
        ...watcher,
        gateway: this.gateway,
      });
    } catch (error) {
      if (!(error instanceof StartError)) throw error;
      return { notRun: "broken", reason: createScrubber(adapter.aliases)(error.message) };
    }
  }

  /** Makes the warm-ups for some trials ahead of `run`, each through `schedule`. */
  async warmUp(trials: PlannedTrial[], schedule: Schedule): Promise<void> {
    for (const planned of trials) {
      const adapter = this.adapterFor(planned);
      // A failure is for `run` to report.
      if (!("notRun" in adapter)) await this.#warmUp(planned, adapter, schedule).catch(() => {});
    }
  }

  /**
   * Frameworks import modules lazily on the first request, which can use up its timeout. So each
   * adapter first makes one healthy run in each mode, against the script, which is thrown away.
   */
  async #warmUp(planned: PlannedTrial, adapter: ReadyAdapter, schedule: Schedule): Promise<void> {
    const { healthy, isolate } = this.options;
    if (isolate) return;
    const warmUps = this.#warmUps.get(adapter) ?? new Map<string, Promise<unknown>>();
    this.#warmUps.set(adapter, warmUps);
    const add = (name: string, like: PlannedTrial, scenario: Scenario) => {
      const key = { ...like.key, profile: "default" } as const;
      const subject = adapterSubject({ ...like, key, scenario }, adapter, false);
      const run = () => runTrial(scenario, subject, scriptedProvider, { gateway: this.gateway });
      // One after another, so that the later ones find the first one's imports done.
      warmUps.set(
        name,
        Promise.all(warmUps.values()).then(() => schedule(run)),
      );
    };
    // Before any trial, because a worker that is importing an MCP client passes on no cancel.
    const mcp = this.mcpTrials.get(planned.adapter);
    if (mcp && !warmUps.has("mcp")) add("mcp", mcp, overMcp(healthy));
    if (!warmUps.has(planned.key.mode)) add(planned.key.mode, planned, healthy);
    await warmUps.get(planned.key.mode);
  }

  /** Ends an adapter's workers, which frees their memory for the trials that are left. */
  async release(adapter: Adapter): Promise<void> {
    const prepared = this.#adapters.get(adapter);
    if (prepared?.state === "ready") await prepared.pool.close();
  }

  async close(): Promise<void> {
    for (const adapter of this.#adapters.keys()) await this.release(adapter);
    await this.gateway.close();
  }
}
