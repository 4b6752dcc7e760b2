/** Whole folders only: with a project in /app, neither /apple nor x/app is ours. */
function patternFor(folder: string): RegExp {
  const literal = folder.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`(?:(?<![\\w.-])|(?<=\\\\[nt]))${literal}(?![\\w-])`, "g");
}

/** A length limit may end a text inside a folder's path. From its second name on, that names a user. */
function cutFolderRemover(folder: string): (text: string) => string {
  const telling = /^\/[^/]+\/./.exec(folder)?.[0];
  return (text) => {
    const at = telling ? text.indexOf(telling, text.length - folder.length + 1) : -1;
    return at >= 0 && folder.startsWith(text.slice(at)) ? `${text.slice(0, at)}<path>` : text;
  };
}

/** Replaces folders and addresses of this machine with names, the longest first. */
export function createScrubber(aliases: readonly [string, string][]): (text: string) => string {
  const ordered = aliases
    .filter(([from]) => from.length > 1)
    .sort(([a], [b]) => b.length - a.length);
  const removers = ordered.map(([from]) => cutFolderRemover(from));
  return (text) => {
    const named = ordered.reduce(
      (result, [from, alias]) =>
        result.includes(from) ? result.replace(patternFor(from), alias) : result,
      text,
    );
    return named.includes("/") ? removers.reduce((result, remove) => remove(result), named) : named;
  };
}
