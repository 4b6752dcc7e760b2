import which from "which";

export const onPath = (name: string): string | undefined =>
  which.sync(name, { nothrow: true }) ?? undefined;
