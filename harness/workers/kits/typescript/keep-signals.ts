import { currentTrial } from "./trial-context.ts";

/**
 * Node 20 can collect an `AbortSignal.timeout` that only an `AbortSignal.any` refers to, and it then
 * never fires. Other trials decide when a collection happens, so a framework would be blamed by
 * chance. This holds each such signal until it has fired, and changes nothing else.
 */
export function keepTimeoutSignals(): void {
  const pending = new Set<AbortSignal>();
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => {
    const signal = timeout(milliseconds);
    pending.add(signal);
    signal.addEventListener("abort", () => pending.delete(signal), { once: true });
    return signal;
  };
}

/**
 * In the same way, `fetch(request)` no longer hears an abort once the `Request` is collected. This
 * holds each one until its trial ends.
 */
export function keepRequests(): void {
  const held = new WeakMap<object, Request[]>();
  const { fetch } = globalThis;
  globalThis.fetch = (input, init) => {
    const trial = input instanceof Request && currentTrial();
    if (trial) held.set(trial, [...(held.get(trial) ?? []), input]);
    return fetch(input, init);
  };
}
