/** The data of each server-sent event. */
export async function* readStream(response: Response): AsyncGenerator<string> {
  let unread = "";
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (unread + text).split(/\r?\n/);
    unread = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("data: ")) yield line.slice("data: ".length);
  }
}
