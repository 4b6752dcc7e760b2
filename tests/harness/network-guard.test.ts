import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { expect, it } from "vitest";
import { eventsOf } from "../../harness/schema/trace.ts";
import { miniatures } from "../support/adapters.ts";
import { measure, OWN_PROCESS } from "../support/cli.ts";

it("refuses a worker any place but the gateway, notes it, and passes on no key or proxy", async () => {
  let connections = 0;
  const other = createServer((socket) => (connections++, socket.destroy())).listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address() as AddressInfo;

  const adapters = miniatures({
    node: `
      import http from "node:http";
      import net from "node:net";
      await fetch("http://127.0.0.1:${port}/on-import").catch(() => {});
      export async function run(job) {
        await fetch("http://127.0.0.1:${port}").catch(() => {});
        await new Promise((done) => http.get("http://localhost:${port}").on("error", done));
        await new Promise((done) => net.connect(${port}, "127.0.0.1").on("error", done));
        console.log(JSON.stringify(process.env));
        return honest(job);
      }`,
    python: {
      language: "python",
      source: `
import asyncio, contextlib
with contextlib.suppress(OSError):
    socket.create_connection(("127.0.0.1", ${port}))
def run(job):
    with contextlib.suppress(OSError):
        urllib.request.urlopen("http://127.0.0.1:${port}")
    with contextlib.suppress(OSError):
        socket.socket().connect(("localhost", ${port}))
    with contextlib.suppress(OSError):
        asyncio.run(asyncio.open_connection("127.0.0.1", ${port}))
    print(dict(os.environ))
    return honest(job)`,
    },
  });
  const env = { OPENAI_API_KEY: "sk-users-own", ALL_PROXY: `http://127.0.0.1:${port}` };
  // Installers do follow a proxy, so the environments are made first.
  await measure([...adapters, "--scenario", "healthy"]);
  const { trial, trace, results } = await measure([...adapters, "--scenario", "healthy"], {
    ...OWN_PROCESS,
    env,
  });
  other.close();

  expect(connections).toBe(0);
  for (const { id, blockedOnImport } of results.adapters) {
    expect(blockedOnImport).toEqual([`127.0.0.1:${port}`]);
    const targets = eventsOf(trace(id, "healthy"), "blocked").map(({ target }) => target);
    expect(targets).toEqual([`127.0.0.1:${port}`, `localhost:${port}`, `127.0.0.1:${port}`]);
    expect(trial(id, "healthy").verdict).toBe("pass");
    expect(trace(id, "healthy").log).toContain("DO_NOT_TRACK");
    expect(trace(id, "healthy").log).not.toMatch(/sk-users-own|ALL_PROXY/);
  }
});
