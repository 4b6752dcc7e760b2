import { marksIn } from "./marks.ts";

/** Each run of lines from a mark to a blank line, the next mark or the end of its block. */
export function markedLines(code: string, wanted: string[]): string {
  const lines = code.split("\n");
  const runs = lines.flatMap((line, start) => {
    if (!marksIn(line).some((name) => wanted.includes(name))) return [];
    const indent = line.search(/\S/);
    const end = lines.findIndex(
      (each, at) => at > start && (each.search(/\S/) < indent || marksIn(each).length > 0),
    );
    const run = lines.slice(start, end < 0 ? undefined : end);
    return run.map((each) => each.slice(indent)).join("\n");
  });
  return runs.join("\n\n");
}
