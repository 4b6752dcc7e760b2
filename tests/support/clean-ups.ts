/** What to undo when the present test file ends. */
export const cleanUps: (() => unknown)[] = [];
