import { BOT, type GitHub } from "./github.ts";
import type { Removal } from "./pages-branch.ts";

/** GitHub takes 65,536 characters in a comment or a description. Bytes are never fewer. */
const MOST_BYTES = 65_000;

const marker = (topic: string) => `<!-- wirebench: ${topic} -->`;

/** Keeps as many whole lines of `body` as GitHub takes. `rest` says where the others are. */
export function fitted(head: string, body: string, rest: string): string {
  const whole = `${head}\n\n${body}`.trimEnd();
  if (Buffer.byteLength(whole) <= MOST_BYTES) return whole;
  const lines = whole.split("\n");
  const closing = (count: number) => `\n\n**${count} more lines do not fit here.** ${rest}`;
  let room = MOST_BYTES - Buffer.byteLength(closing(lines.length));
  const kept = lines.findIndex((line) => (room -= Buffer.byteLength(line) + 1) < 0);
  return lines.slice(0, kept).join("\n") + closing(lines.length - kept);
}

/** Anyone can write the marker, so the author counts too. */
async function ownComments(github: GitHub, pull: number, topic: string) {
  return (await github.comments(pull)).filter(
    ({ user, body }) => user?.login === BOT.name && body?.startsWith(marker(topic)),
  );
}

/** Leaves the pull request with exactly one comment on this topic. */
export async function keepComment(github: GitHub, pull: number, topic: string, text: string) {
  const body = `${marker(topic)}\n${text}`;
  const [first, ...twins] = await ownComments(github, pull, topic);
  if (!first) await github.createComment(pull, body);
  else if (first.body !== body) await github.updateComment(first.id, body);
  for (const { id } of twins) await github.deleteComment(id);
}

const REMOVED: Record<Removal["cause"], string> = {
  closed: "The preview was removed, because this pull request is closed.",
  room: "The preview was removed to make room for newer ones. Push a commit to get another.",
};

/** Rewrites the comments of removed previews. The diff stays, without its dead links. */
export async function noteRemovals(github: GitHub, removals: Removal[]): Promise<void> {
  for (const { pull, cause } of removals) {
    console.log(`Removed the preview of #${pull}.`);
    const [comment] = await ownComments(github, pull, "preview");
    if (!comment?.body) continue;
    const diff = comment.body
      .split("\n")
      .slice(2)
      .join("\n")
      .replace(/\n *- \[evidence\].*| See the \[changed findings\].*/g, "");
    await keepComment(github, pull, "preview", `${REMOVED[cause]}\n${diff}`);
  }
}
