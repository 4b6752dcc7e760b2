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
