const MARK = /^([ \t]*(?:\/\/|#) fix: )([\w-]+(?:, [\w-]+)*)(.*\n?)/gm;

/** The fixes that the comments `fix: NAME` and `fix: NAME, NAME` in a text name. */
export const marksIn = (text: string): string[] =>
  [...text.matchAll(MARK)].flatMap(([, , names = ""]) => names.split(", "));

/** Takes the names of all other fixes out of the marks. */
export const withOnlyMarks = (text: string, wanted: string[]): string =>
  text.replace(MARK, (_, start: string, names: string, rest: string) => {
    const kept = names.split(", ").filter((name) => wanted.includes(name));
    return kept.length > 0 ? start + kept.join(", ") + rest : "";
  });
