import { request } from "node:http";
import { text } from "node:stream/consumers";
import { currentTrial } from "./trial-context.ts";

/** A framework may parse a large integer as a bigint, and the kit must not lose its digits. */
function keepDigits(_key: string, value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return String(Number(value)) === String(value) ? Number(value) : { $integer: String(value) };
}

function post(url: string, body: unknown): Promise<string> {
  // Not fetch, which a framework may wrap or instrument.
  return new Promise((resolve, reject) => {
    const headers = { "content-type": "application/json" };
    const outgoing = request(url, { method: "POST", headers }, (response) => {
      text(response).then(
        (reply) => (response.statusCode === 200 ? resolve(reply) : reject(new Error(reply))),
        reject,
      );
    });
    outgoing.on("error", reject).end(JSON.stringify(body, keepDigits));
  });
}

/** Puts a question to the harness. A failure here is ours, and must not pass for a tool's. */
export async function askGateway<Reply>(url: string, body: unknown): Promise<Reply> {
  try {
    return JSON.parse(await post(url, body)) as Reply;
  } catch (error) {
    const trial = currentTrial();
    if (trial) trial.defect ??= `The kit could not ask the gateway: ${String(error)}`;
    throw error;
  }
}
