import { expect, it, onTestFinished, vi } from "vitest";
import { createProgress } from "../../cli/output/progress.ts";

it("leaves the trials that may never run out of the time left", () => {
  vi.useFakeTimers();
  const printed = vi.spyOn(console, "error").mockReturnValue();
  const progress = createProgress();
  onTestFinished(() => {
    progress.stop();
    vi.useRealTimers();
    printed.mockRestore();
  });
  const trials = Array.from({ length: 1000 }, () => ({ scenario: { deadline: 60, slow: false } }));
  progress.begin(trials.length, new Set(trials.slice(500)));
  for (const trial of trials.slice(0, 100)) {
    progress.started(trial);
    progress.finished(trial);
  }
  for (const trial of trials.slice(900)) progress.finished(trial);
  vi.advanceTimersByTime(15_000);
  expect(printed).toHaveBeenLastCalledWith("200/1000 trials, 0 running, 15 s, about 60 s left");
});
