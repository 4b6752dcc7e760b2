// An MCP server on stdio, as a client starts one: `node relay.js ADDRESS`. It only carries bytes to
// the gateway and back. It ends when that connection does, so it cannot outlive its trial or the
// harness. Plain JavaScript with no packages, because every trial on stdio waits for it to start.
import { request } from "node:http";

const gateway = request(process.argv[2] ?? "", { method: "POST", agent: false }, (reply) => {
  const accepted = reply.statusCode === 200;
  reply.on("data", (bytes) => (accepted ? process.stdout : process.stderr).write(bytes));
  reply.on("close", () => process.exit(accepted && reply.complete ? 0 : 1));
});
gateway.on("error", (error) => {
  console.error(`The connection to the gateway failed: ${error.message}`);
  process.exit(1);
});
gateway.setNoDelay(true);
gateway.flushHeaders();
process.stdin.pipe(gateway);
process.stdout.on("error", () => process.exit(1));
