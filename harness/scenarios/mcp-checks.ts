import type { Path, Problem } from "../input/explain-issue.ts";
import { suggest } from "../input/suggest.ts";
import type { Tool } from "../tools/definition.ts";
import {
  changesReply,
  listedName,
  refusesRequest,
  serves,
  type McpFault,
  type McpServerSpec,
  type McpSetup,
} from "./mcp-schema.ts";

const repeated = (names: string[]) => names.find((name, index) => names.indexOf(name) !== index);

function* unknown(path: Path, kind: string, names: string[], known: string[]): Generator<Problem> {
  for (const name of names.filter((each) => !known.includes(each))) {
    yield { path, message: `unknown ${kind} ${JSON.stringify(name)}. ${suggest(name, known)}` };
  }
}

function* serverProblems(server: McpServerSpec, path: Path, mcp: McpSetup, all: string[]) {
  const own = all.filter((name) => serves(server, name));
  yield* unknown([...path, "tools"], "tool", server.tools ?? [], all);
  yield* unknown([...path, "rename"], "tool", Object.keys(server.rename), own);
  yield* unknown([...path, "addsLater"], "tool", server.addsLater, own);
  const twice = repeated(own.map((name) => listedName(server, name)));
  if (twice) yield { path, message: `it would list "${twice}" twice. Give one tool another name.` };
  for (const key of ["lingers", "wrapped"] as const) {
    if (server[key] && mcp.transport !== "stdio") {
      yield { path: [...path, key], message: `${key} is for a process. Set "transport: stdio".` };
    }
  }
}

function* faultProblems(fault: McpFault, path: Path, mcp: McpSetup): Generator<Problem> {
  const servers = mcp.servers.map(({ name }) => name);
  yield* unknown([...path, "server"], "server", fault.server ? [fault.server] : [], servers);
  if (fault.status && mcp.transport === "stdio") {
    yield { path: [...path, "status"], message: 'stdio has no status. Use "error" in its place.' };
  }
  if (fault.endSession && (mcp.transport !== "http" || mcp.era !== "old")) {
    const message =
      'only the old era has sessions, over HTTP. Set "era: old" and "transport: http".';
    yield { path: [...path, "endSession"], message };
  }
  if (fault.endSession && (fault.status ?? fault.error ?? fault.method === "connect")) {
    const message =
      'endSession needs an open session, and gives its own 404. Use it with "method: tools/call" alone.';
    yield { path, message };
  }
  if (refusesRequest(fault) && changesReply(fault)) {
    yield {
      path,
      message: "a request that is refused has no reply to change. Make it two faults.",
    };
  }
}

export function* mcpProblems(mcp: McpSetup | null | undefined, tools: Tool[]): Generator<Problem> {
  if (!mcp) return;
  const names = tools.map(({ name }) => name);
  const twice = repeated(mcp.servers.map(({ name }) => name));
  if (twice)
    yield { path: ["mcp", "servers"], message: `two servers are named "${twice}". Rename one.` };
  for (const [index, server] of mcp.servers.entries()) {
    yield* serverProblems(server, ["mcp", "servers", index], mcp, names);
  }
  const left = names.find((name) => !mcp.servers.some((server) => serves(server, name)));
  if (left) {
    yield {
      path: ["mcp", "servers"],
      message: `no server has "${left}". Add it to one's "tools".`,
    };
  }
  for (const [index, fault] of mcp.faults.entries()) {
    yield* faultProblems(fault, ["mcp", "faults", index], mcp);
  }
}
