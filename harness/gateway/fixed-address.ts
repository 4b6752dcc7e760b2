import { codeOf, InputError } from "../base/errors.ts";
import { startGateway, type Gateway, type GatewayOptions } from "./server.ts";

export type FixedOptions = Omit<GatewayOptions, "root">;

function explain(error: unknown, { host, port }: FixedOptions, portCure: string): unknown {
  const code = codeOf(error) ?? "";
  if (["EADDRINUSE", "EACCES"].includes(code)) {
    return new InputError(`Port ${port} is in use or reserved. ${portCure}`);
  }
  if (["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN", "EAFNOSUPPORT"].includes(code)) {
    return new InputError(`The host "${host}" is not an address of this machine. Leave it out.`);
  }
  return error;
}

/**
 * A gateway for a client that is given its address once. Every session is served at the root, so
 * each takes the place of the one before.
 */
export async function startAtFixedAddress(
  given: FixedOptions,
  portCure = "Choose another, or leave it out.",
): Promise<Gateway> {
  const options: GatewayOptions = { ...given };
  const server = await startGateway(options).catch((error: unknown) => {
    throw explain(error, given, portCure);
  });
  return {
    origin: server.origin,
    attach(session) {
      options.root?.close();
      options.root = session;
      return {
        url: server.origin,
        detach() {
          if (options.root === session) options.root = undefined;
          session.close();
        },
      };
    },
    close() {
      options.root?.close();
      return server.close();
    },
  };
}
