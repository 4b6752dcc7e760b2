import { data, repository } from "./site.ts";
import { day } from "./words.ts";

const { commit, measuredAt } = data.results;

/** The run that the site shows. */
export const run = {
  day: day(measuredAt),
  commit: commit?.id.slice(0, 7),
  modified: commit?.modified ?? false,
};

/** A file or folder of the project, as it was for this run. Undefined if that is not published. */
export const permalink = (path: string) =>
  repository && commit && !commit.modified ? `${repository}/blob/${commit.id}/${path}` : undefined;
