import { expect, it } from "vitest";
import { Session } from "../../harness/gateway/session.ts";
import { routingProvider } from "../../harness/probe/routing-provider.ts";
import { Redactor } from "../../harness/subjects/command/redact.ts";
import { scenarioWith } from "../support/files.ts";
import { gateway } from "../support/gateway.ts";

const KEY = "AIza-made-up-0123456789";

it.each<[string, Record<string, string>]>([
  ["/v1/chat/completions", { authorization: `Bearer ${KEY}` }],
  ["/v1/messages", { "x-api-key": KEY }],
  ["/v1beta/models/m:generateContent", { "x-goog-api-key": KEY }],
  [`/v1beta/models/m:generateContent?key=${KEY}`, {}],
])("hides a key that only a request to %s shows", async (path, headers) => {
  const redactor = new Redactor([], {});
  const side = { untraced: [], otherRefusals: [] };
  const provider = routingProvider({ redactor, model: "m", routing: undefined, side });
  const { url, detach } = gateway.attach(new Session(scenarioWith({}), provider));
  await (await fetch(url + path, { method: "POST", headers, body: "{}" })).text();
  detach();
  expect(redactor.redact(`Sent ${KEY}`)).toBe("Sent <secret>");
});
