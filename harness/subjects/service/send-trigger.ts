import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { urlToHttpOptions } from "node:url";
import { messageOf } from "../../base/errors.ts";
import { limits } from "../../base/limits.ts";
import type { Trigger } from "./trigger.ts";

const POLL_MS = 100;
const CONNECT_MS = 2000;

/** What the service's caller got. */
export interface ServiceReply {
  status?: number;
  contentType: string;
  body: string;
  /** Why the connection failed before the reply was whole. */
  broken?: string;
}

async function readReply(response: IncomingMessage): Promise<ServiceReply> {
  const { statusCode: status, headers } = response;
  const reply = { status, contentType: headers["content-type"] ?? "", body: "" };
  try {
    for await (const chunk of response.setEncoding("utf8")) {
      if (reply.body.length < limits.requestBytes) reply.body += String(chunk);
    }
    return reply;
  } catch (error) {
    return { ...reply, broken: messageOf(error) };
  }
}

/** Unlike fetch, it has no time limit of its own. It follows no redirect and uses no proxy. */
export function sendTrigger(trigger: Trigger, signal: AbortSignal): Promise<ServiceReply> {
  const { method, url, headers, body } = trigger;
  return new Promise((resolve) => {
    const send = /^https/i.test(url) ? https : http;
    let answered = false;
    send(url, { method, headers, signal, agent: false }, (response) => {
      answered = true;
      resolve(readReply(response));
    })
      .on("error", (error) => {
        if (!answered) resolve({ contentType: "", body: "", broken: error.message });
      })
      .end(body);
  });
}

function accepts(url: URL): Promise<boolean> {
  const { hostname, port, protocol } = urlToHttpOptions(url);
  const address = { host: hostname ?? "", port: Number(port ?? (protocol === "http:" ? 80 : 443)) };
  return new Promise((resolve) => {
    const socket = connect({ ...address, timeout: CONNECT_MS });
    const end = (open: boolean) => () => (socket.destroy(), resolve(open));
    socket.on("connect", end(true)).on("error", end(false)).on("timeout", end(false));
  });
}

/** Whether the service takes connections, now or within so many seconds. */
export async function isListening({ url }: Trigger, seconds = 0): Promise<boolean> {
  const until = performance.now() + seconds * 1000;
  while (!(await accepts(new URL(url)))) {
    if (performance.now() >= until) return false;
    await sleep(POLL_MS);
  }
  return true;
}
