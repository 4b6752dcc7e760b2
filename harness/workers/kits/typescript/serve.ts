import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { importAhead, importFor, type AdapterModules } from "./adapter-modules.ts";
import { describeInstalled } from "./installed.ts";
import { keepRequests, keepTimeoutSignals } from "./keep-signals.ts";
import { guardNetwork } from "./network-guard.ts";
import { runJob } from "./run-job.ts";
import { captureOutput, currentTrial, trialStorage, type Trial } from "./trial-context.ts";
import { releaseStorages, watchStorages } from "./trial-storages.ts";
import { optimizeLess, saveCompileCache, useCompileCache } from "./v8-tuning.ts";
import type { HarnessMessage, WireJob } from "./wire-types.ts";

/** Time for an error that a run left behind to surface, and end the process as it would a user's. */
const LATE_ERROR_WAIT_MS = 25;

/** Speaks the protocol for an adapter. Jobs share this process and run at the same time. */
export function serve(modules: AdapterModules): void {
  const singleUse = process.argv.includes("--single-use");
  const write = captureOutput();
  const send = (message: object) => write(`${JSON.stringify(message)}\n`);
  const trials = new Map<number, Trial>();

  async function start(gateway: string, packages: string[]): Promise<void> {
    const blocked: string[] = [];
    guardNetwork(gateway, (target) => {
      const trial = currentTrial();
      if (trial) send({ type: "blocked", id: trial.id, target });
      else if (!blocked.includes(target)) blocked.push(target);
    });
    keepTimeoutSignals();
    keepRequests();
    watchStorages();
    if (singleUse) {
      optimizeLess();
      useCompileCache();
    }
    const before = process.cpuUsage();
    await modules.main();
    const { user, system } = process.cpuUsage(before);
    const footprint = {
      importCpuMs: (user + system) / 1000,
      memoryBytes: process.memoryUsage.rss(),
    };
    // A shared worker's footprint is the one that is published, so it is tuned only now.
    if (!singleUse) {
      optimizeLess();
      await importAhead(modules);
    }
    await sleep(LATE_ERROR_WAIT_MS);
    const runtime = process.versions.node;
    const installed = describeInstalled(packages);
    send({
      type: "ready",
      protocol: 1,
      isolation: "shared",
      runtime,
      ...installed,
      ...footprint,
      blocked,
    });
  }

  function finish({ id, log }: Trial, message: object): void {
    if (trials.delete(id)) send({ ...message, id, log });
  }

  async function run(trial: Trial, job: WireJob): Promise<void> {
    trials.set(trial.id, trial);
    try {
      // Outside the trial's context, so that what an import prints is not put in its log.
      const adapter = await importFor(job, modules);
      if (singleUse) saveCompileCache();
      const turns = await trialStorage.run(trial, () => runJob(adapter, job, trial));
      await sleep(LATE_ERROR_WAIT_MS);
      finish(
        trial,
        trial.defect ? { type: "defect", message: trial.defect } : { type: "result", turns },
      );
    } catch (error) {
      finish(trial, { type: "defect", message: String(error) });
    } finally {
      releaseStorages(trial);
    }
  }

  const lines = createInterface({ input: process.stdin });
  lines.on("close", () => process.kill(process.pid, "SIGKILL"));
  lines.on("line", (line) => {
    const message = JSON.parse(line) as HarnessMessage;
    if (message.type === "start") {
      start(message.gateway, message.packages).catch((error: unknown) => {
        console.error(error);
        process.exit(1);
      });
    } else if (message.type === "run") {
      void run({ id: message.id, log: "", controller: new AbortController() }, message.job);
    } else if (message.type === "cancel") {
      const trial = trials.get(message.id);
      if (trial) trialStorage.run(trial, () => trial.controller.abort());
    } else {
      // A job cannot be stopped inside a shared process. It is given up, and its result dropped.
      const trial = trials.get(message.id);
      if (trial) finish(trial, { type: "killed" });
    }
  });
}
