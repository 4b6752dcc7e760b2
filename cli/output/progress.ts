import { createLogUpdate } from "log-update";
import type { Keyed, Progress } from "../../harness/engine/progress.ts";
import { colors } from "../../harness/terminal/colors.ts";
import { printable } from "../../harness/terminal/text.ts";
import { timeLeft } from "./time-left.ts";

const BAR = 24;

/** Progress on standard error: redrawn in place on a terminal, and a line now and then elsewhere. */
export function createProgress({ showsPreparing = true } = {}): Progress & { stop(): void } {
  const live = process.stderr.isTTY ? createLogUpdate(process.stderr) : undefined;
  const began = Date.now();
  const running = new Map<Keyed, number>();
  // Trials with long waits go first, and the time until the others begin says nothing of the pace.
  let firstQuickStart: number | undefined;
  // Most of these will never run, so the estimate leaves them out.
  let unsure = new Set<Keyed>();
  let ended = 0;
  let total = 0;
  let done = 0;

  function status(): string {
    const elapsed = `${Math.round((Date.now() - began) / 1000)} s`;
    if (total === 0) return `Preparing adapters, ${elapsed}`;
    const [oldest] = running;
    const waited = oldest ? Math.round((Date.now() - oldest[1]) / 1000) : 0;
    const { adapter, arena, scenario } = oldest?.[0].key ?? {};
    const longest = waited >= 5 ? `; longest: ${adapter} ${arena}/${scenario}, ${waited} s` : "";
    const left = timeLeft({
      elapsedMs: Date.now() - (firstQuickStart ?? Date.now()),
      ended,
      waiting: total - done - running.size - unsure.size,
      deadlinesMs: [...running].map(
        ([{ scenario }, at]) => at + scenario.deadline * 1000 - Date.now(),
      ),
    });
    const parts = [`${done}/${total} trials`, `${running.size} running`, elapsed, left ?? []];
    return parts.flat().join(", ") + longest;
  }

  function draw(): void {
    // The probe has nothing to prepare, and says itself what it is doing.
    if (total === 0 && !showsPreparing) return;
    const filled = total === 0 ? 0 : Math.floor((done / total) * BAR);
    const bar = colors.cyan("━".repeat(filled)) + colors.dim("─".repeat(BAR - filled));
    if (live) live(`${bar} ${status()}`);
    else console.error(status());
  }

  const timer = setInterval(draw, live ? 200 : 15_000).unref();
  return {
    notify(message) {
      live?.clear();
      console.error(printable(message));
    },
    begin(count, mayNotRun) {
      total = count;
      unsure = new Set(mayNotRun);
      draw();
    },
    started(planned) {
      if (!planned.scenario.slow) firstQuickStart ??= Date.now();
      unsure.delete(planned);
      running.set(planned, Date.now());
    },
    finished(planned) {
      if (running.delete(planned)) ended++;
      unsure.delete(planned);
      done++;
    },
    stop() {
      clearInterval(timer);
      live?.clear();
      live?.done();
    },
  };
}
