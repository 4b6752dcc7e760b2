import type { Session } from "../gateway/session.ts";
import { turnAwaySites } from "../gateway/web-pages.ts";
import type { Arena } from "../scenarios/load-arenas.ts";
import type { Scenario } from "../scenarios/scenario.ts";
import { serveControl } from "./control-api.ts";
import { startStandalone, type Standalone } from "./standalone.ts";

/** A gateway with the control API. It has no authentication, so it is only ever on loopback. */
export async function startControlled(
  first: Scenario,
  arenas: Arena[],
  { port, onPlay }: { port?: number; onPlay?: (session: Session) => void } = {},
): Promise<Standalone> {
  const gateway: Standalone = await startStandalone(first, {
    ...{ port, onPlay },
    intercept: (incoming, raw) =>
      serveControl({ gateway, arenas }, incoming, raw) || turnAwaySites(incoming, raw),
  });
  return gateway;
}
