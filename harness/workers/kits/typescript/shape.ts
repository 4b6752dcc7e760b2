import type { Field, Shape } from "./wire-types.ts";

export function itemsOf({ items = "string" }: Shape): Shape {
  return typeof items === "string" ? { type: items } : items;
}

export const isNullable = (shape: Shape & Pick<Field, "default">): boolean =>
  shape.nullable === true || shape.default === null;
