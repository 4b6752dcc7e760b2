import dgram from "node:dgram";
import dns from "node:dns";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";

type Method = (this: unknown, ...args: unknown[]) => unknown;

function wrap(owner: object, name: string, wrapper: (original: Method) => Method): void {
  Reflect.set(owner, name, wrapper(Reflect.get(owner, name) as Method));
}

/** The place that `Socket.connect` is asked for, in any of its forms. */
function targetOf(args: unknown[]): string {
  const [first, second] = args.flat();
  if (typeof first !== "object" || first === null) {
    const host = typeof second === "string" ? second : "localhost";
    return Number.isNaN(Number(first)) ? String(first) : `${host}:${Number(first)}`;
  }
  const { host, port, path } = first as { host?: string; port?: number; path?: string };
  return path || `${host ?? "localhost"}:${port}`;
}

/** Refuses, before any look-up, every connection but one to `gateway` (such as 127.0.0.1:4100). */
export function guardNetwork(gateway: string, onBlocked: (target: string) => void): void {
  const refuse = (target: string): Error => {
    onBlocked(target);
    const error = new Error(`Wirebench refused a connection to ${target}.`);
    return Object.assign(error, { code: "ECONNREFUSED" });
  };

  wrap(net.Socket.prototype, "connect", (connect) => {
    return function (...args) {
      const target = targetOf(args);
      if (target === gateway || !(this instanceof net.Socket)) return connect.apply(this, args);
      const error = refuse(target);
      // As in a real attempt, writes wait until the socket fails.
      Reflect.set(this, "connecting", true);
      setImmediate(() => this.destroy(error));
      return this;
    };
  });

  const failCall = (target: string, args: unknown[]): unknown => {
    const callback = args.at(-1);
    const error = refuse(target);
    if (typeof callback === "function") process.nextTick(callback, error);
    return error;
  };
  for (const name of ["send", "connect"]) {
    wrap(
      dgram.Socket.prototype,
      name,
      () =>
        (...args) =>
          void failCall("a UDP address", args),
    );
  }

  const promised: object[] = [dns.promises, dns.promises.Resolver.prototype];
  for (const owner of [dns, dns.Resolver.prototype, ...promised]) {
    for (const name of Object.getOwnPropertyNames(owner).filter((key) =>
      /^(lookup|resolve|reverse)/.test(key),
    )) {
      wrap(owner, name, (original) => {
        return function (...args) {
          // Looking up an address that is already a number asks nobody.
          if (name === "lookup" && net.isIP(String(args[0]))) return original.apply(this, args);
          const error = failCall(String(args[0]), args);
          return promised.includes(owner) && error instanceof Error
            ? Promise.reject(error)
            : undefined;
        };
      });
    }
  }
  syncBuiltinESMExports();
}
