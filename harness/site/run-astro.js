// Builds the site in the working folder. A failure goes to the parent as a message.
import { build } from "astro";

try {
  await build({ logLevel: "silent" });
} catch (error) {
  const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
  process.send?.({ name, message, stack }, () => process.exit(1));
}
