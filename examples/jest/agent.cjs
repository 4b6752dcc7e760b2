// A small CommonJS agent, to have something to test. Put your own in its place.
class ProviderError extends Error {}

/** @type {(task: string, baseUrl: string, retries?: number) => Promise<string>} */
async function runAgent(task, baseUrl, retries = 2) {
  const response = await fetch(`${baseUrl}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ model: "gpt-4o-mini", messages: [{ role: "user", content: task }] }),
  });
  const text = await response.text();
  if (response.ok) return JSON.parse(text).choices[0].message.content;
  if (response.status >= 500 && retries > 0) return runAgent(task, baseUrl, retries - 1);
  throw new ProviderError(`HTTP ${response.status}: ${text}`);
}

module.exports = { runAgent };
