import { z } from "zod";
import type { Dataset } from "../data/dataset.ts";
import { claimSchemas } from "./claim-schema.ts";
import type { Page, PageFile, WrittenClaim } from "./read-page.ts";
import { resolveClaim, resolveFigure, resolveTally } from "./resolve.ts";
import type { Resolved, Tallied } from "./resolve.ts";
import { ClaimError } from "./select.ts";

export type CheckedClaim = { text: string } & (
  | ({ kind: "Finding"; title: string } & Resolved)
  | ({ kind: "Tally"; title: string; headline: number | undefined } & Tallied)
  | ({ kind: "Claim" | "Figure" } & Resolved)
);

export interface CheckedPage extends PageFile {
  claims: CheckedClaim[];
  problems: string[];
}

function check(data: Dataset, { kind, props, text }: WrittenClaim, page?: string): CheckedClaim {
  switch (kind) {
    case "Finding": {
      const finding = claimSchemas.Finding.parse(props);
      return { kind, text, title: finding.title, ...resolveClaim(data, finding, page) };
    }
    case "Tally": {
      const tally = claimSchemas.Tally.parse(props);
      const { title, headline } = tally;
      return { kind, text, title, headline, ...resolveTally(data, tally) };
    }
    case "Claim":
      return { kind, text, ...resolveClaim(data, claimSchemas.Claim.parse(props), page) };
    case "Figure":
      return { kind, text, ...resolveFigure(data, claimSchemas.Figure.parse(props), page) };
  }
}

function explain(error: unknown): string {
  if (error instanceof ClaimError) return error.message;
  if (!(error instanceof z.ZodError)) return `Its function threw ${String(error)}`;
  return error.issues.map(({ path, message }) => [...path, message].join(": ")).join(" ");
}

export function checkPage(data: Dataset, { claims, fault, ...file }: Page): CheckedPage {
  const page: CheckedPage = { ...file, claims: [], problems: [] };
  if (fault) page.problems.push(`content/${file.path}: cannot be read: ${fault}`);
  // The site has no page for an adapter or an arena that the results do not know.
  if (file.adapter && !data.adapter(file.adapter)) return page;
  if (file.arena && !data.arena(file.arena)) return page;
  for (const claim of claims) {
    try {
      page.claims.push(check(data, claim, file.adapter));
    } catch (error) {
      const name = JSON.stringify(claim.props.title ?? claim.props.scenario ?? claim.text);
      page.problems.push(
        `content/${file.path}:${claim.line}: ${claim.kind} ${name}: ${explain(error)}`,
      );
    }
  }
  return page;
}
