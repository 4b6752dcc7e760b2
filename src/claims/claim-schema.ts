import { z } from "zod";
import type { Trial } from "../../harness/schema/results.ts";
import { modeSchema, profileSchema } from "../../harness/schema/vocabulary.ts";

export const reader = <Input>() =>
  z.custom<(input: Input) => unknown>((value) => typeof value === "function", {
    error: "Give a function, such as {(t) => t.attempts === 2}.",
  });

const text = z.string().min(1);
export const upstreamSchema = z.array(z.url({ protocol: /^https$/ })).default([]);
export const slugSchema = z.string().regex(/^[a-z0-9_-]+$/, "Use small letters, digits, - and _.");
const selection = {
  scenarios: z.array(text).min(1),
  mode: modeSchema.optional(),
  modes: z.array(modeSchema).min(1).optional(),
  profile: profileSchema.optional(),
};

/** The props of each component that binds prose to data. docs/writing-findings.md describes them. */
export const claimSchemas = {
  Finding: z.strictObject({
    ...selection,
    id: slugSchema,
    formerly: z.array(slugSchema).default([]),
    title: text,
    holds: reader<Trial>(),
    also: z.array(z.strictObject({ ...selection, holds: reader<Trial>() })).default([]),
    symptoms: z.array(slugSchema).default([]),
    keywords: z.array(text).default([]),
    upstream: upstreamSchema,
    sharedCause: slugSchema.optional(),
  }),
  Claim: z.strictObject({
    ...selection,
    adapters: z.array(text).min(1).optional(),
    holds: reader<Trial>().optional(),
    together: reader<Trial[]>().optional(),
  }),
  Figure: z.strictObject({
    scenario: text,
    adapter: text.optional(),
    mode: selection.mode,
    profile: selection.profile,
    of: reader<Trial>(),
  }),
  Tally: z.strictObject({
    ...selection,
    title: text,
    formerly: z.array(slugSchema).default([]),
    where: reader<Trial>(),
    headline: z.int().positive().optional(),
  }),
};

export type ClaimKind = keyof typeof claimSchemas;
export type PropsOf<Kind extends ClaimKind> = z.infer<(typeof claimSchemas)[Kind]>;
export type Selection = z.infer<z.ZodObject<typeof selection>>;

export const isClaimKind = (name: unknown): name is ClaimKind =>
  typeof name === "string" && Object.hasOwn(claimSchemas, name);
