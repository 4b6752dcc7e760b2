// Usage: serve.ts wirebench|aimock. Serves on loopback until it is ended, and sends its parent the base URL.
import { LLMock } from "@copilotkit/aimock";
import { openGateway } from "../../harness/library/open-gateway.ts";

const ANSWER = "The Calder lighthouse stands 47 metres high.";

// Each keeps its latest 1000 requests, and answers any request with the same words.
if (process.argv[2] === "aimock") {
  const mock = new LLMock({ host: "127.0.0.1", port: 0, logLevel: "silent" });
  mock.on({}, { content: ANSWER });
  process.send?.(`${await mock.start()}/v1`);
} else {
  const { url } = await openGateway({ scenario: { script: [{ answer: ANSWER }] } });
  process.send?.(url);
}
process.on("disconnect", () => process.exit());
