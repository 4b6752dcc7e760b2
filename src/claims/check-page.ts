import { z } from "zod";
import type { Dataset } from "../data/dataset.ts";
import { claimSchemas, isClaimKind, type ClaimKind, type PropsOf } from "./claim-schema.ts";
import type { Page } from "./read-page.ts";
import { partsOf, resolveFinding, type ResolvedFinding } from "./resolve-finding.ts";
import { resolveClaim, resolveFigure, resolveTally } from "./resolve.ts";
import type { Resolved, Tallied } from "./resolve.ts";
import { ClaimError } from "./select.ts";
import { elementsIn, textOf, type Element } from "./tree.ts";

export type CheckedFinding = { kind: "Finding"; element: Element } & PropsOf<"Finding"> &
  ResolvedFinding &
  ReturnType<typeof partsOf>;

export type CheckedClaim =
  | CheckedFinding
  | ({ element: Element } & (
      | ({ kind: "Tally"; title: string; headline: number | undefined } & Tallied)
      | ({ kind: "Claim" | "Figure"; value?: string | number } & Resolved)
    ));

export interface CheckedPage extends Page {
  claims: CheckedClaim[];
  problems: string[];
}

function check(data: Dataset, kind: ClaimKind, element: Element, page?: string): CheckedClaim {
  const { props, children } = element;
  switch (kind) {
    case "Finding": {
      const finding = claimSchemas.Finding.parse(props);
      const resolved = resolveFinding(data, finding, page);
      return { kind, element, ...finding, ...resolved, ...partsOf(children) };
    }
    case "Tally": {
      const tally = claimSchemas.Tally.parse(props);
      const { title, headline } = tally;
      return { kind, element, title, headline, ...resolveTally(data, tally) };
    }
    case "Claim":
      return { kind, element, ...resolveClaim(data, claimSchemas.Claim.parse(props), page) };
    case "Figure":
      return { kind, element, ...resolveFigure(data, claimSchemas.Figure.parse(props), page) };
  }
}

function explain(error: unknown): string {
  if (error instanceof ClaimError) return error.message;
  if (!(error instanceof z.ZodError)) return `Its function threw ${String(error)}`;
  return error.issues.map(({ path, message }) => [...path, message].join(": ")).join(" ");
}

/** Where a claim stands, as a message about it begins. */
export function placeOf(path: string, { type, props, children, line }: Element): string {
  const name = JSON.stringify(props.title ?? props.scenario ?? textOf(children));
  return `content/${path}:${line}: ${String(type)} ${name}`;
}

export function checkPage(data: Dataset, read: Page): CheckedPage {
  const page: CheckedPage = { ...read, claims: [], problems: [] };
  if (page.fault) page.problems.push(`content/${page.path}: cannot be read: ${page.fault}`);
  // The site has no page for an adapter or an arena that the results do not know.
  if (page.adapter && !data.adapter(page.adapter)) return page;
  if (page.arena && !data.arena(page.arena)) return page;
  for (const element of elementsIn(page.tree)) {
    if (!isClaimKind(element.type)) continue;
    try {
      page.claims.push(check(data, element.type, element, page.adapter));
    } catch (error) {
      page.problems.push(`${placeOf(page.path, element)}: ${explain(error)}`);
    }
  }
  return page;
}

export const findingsIn = ({ claims }: CheckedPage) =>
  claims.filter((claim) => claim.kind === "Finding");
