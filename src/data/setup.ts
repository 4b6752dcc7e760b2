// It imports no data, so that the browser's scripts can use it.
import type { Harm, Verdict } from "../../harness/schema/vocabulary.ts";
import { worstHarm } from "./harms.ts";

/** How a reader runs their agent. What is left out does not narrow anything. */
export interface Setup {
  provider?: string | undefined;
  stream?: boolean | undefined;
  features?: string[] | undefined;
}

/** What the hardened settings make of one trial. `caused` is a fault that only they have. */
export type Hardening = "fixed" | "eased" | "left" | "unmeasured" | "caused";

/** One way in which a finding shows. */
export interface Case {
  /** The setups for which it stands, as `setupKey` writes them. */
  setups: string[];
  features: string[];
  verdict: Verdict;
  harm: Harm | undefined;
  hardening: Hardening;
  /** The API that it was measured on, if that is not the one which these setups use. */
  standIn?: string | undefined;
}

export const setupKey = (provider: string, stream: boolean) =>
  stream ? `${provider}+stream` : provider;

export function casesIn(cases: Case[], { provider, stream, features }: Setup): Case[] {
  const matches = (key: string) => {
    const [own, streamed] = key.split("+");
    return (provider ?? own) === own && (stream ?? Boolean(streamed)) === Boolean(streamed);
  };
  return cases.filter(
    (each) =>
      each.setups.some(matches) && each.features.every((one) => features?.includes(one) ?? true),
  );
}

export interface Weight {
  verdict: Verdict;
  harm: Harm | undefined;
}

/** The failures among some trials or cases, or else their warnings. */
export function worstOf<T extends Partial<Weight>>(items: T[]): T[] {
  const failed = items.filter(({ verdict }) => verdict === "fail");
  return failed.length > 0 ? failed : items.filter(({ verdict }) => verdict === "warn");
}

/** The worst that some trials show. A finding on trials that all pass is a surprise, and no praise. */
export function weigh(items: Partial<Weight>[]): Weight {
  const worst = worstOf(items);
  return { verdict: worst[0]?.verdict ?? "info", harm: worstHarm(worst) };
}

export const FIX_STATES = {
  fixed: "Has a measured fix",
  eased: "Can be made minor",
  partly: "Fixed in part",
  left: "No measured fix",
  unmeasured: "Fix not measured",
  caused: "Only with the hardened settings",
};

export type FixState = keyof typeof FIX_STATES;

/** What hardening does to a finding as a whole. */
export function fixState(each: Hardening[]): FixState {
  const has = (state: Hardening) => each.includes(state);
  if (each.every((state) => state === "caused")) return "caused";
  const helps = has("fixed") || has("eased");
  if (has("left") || has("caused")) return helps ? "partly" : "left";
  if (has("unmeasured")) return "unmeasured";
  return has("eased") ? "eased" : "fixed";
}

/** A finding as one setup meets it. Undefined if that setup does not. */
export function standingIn(cases: Case[], setup: Setup) {
  const worst = worstOf(casesIn(cases, setup));
  if (worst.length === 0) return undefined;
  const fix = fixState(worst.map(({ hardening }) => hardening));
  const isDirect = setup.provider === undefined || worst.some(({ standIn }) => !standIn);
  return {
    ...weigh(worst),
    fix,
    byDefault: fix !== "caused",
    afterHardening: fix !== "fixed" && fix !== "eased",
    standIn: isDirect ? undefined : worst[0]?.standIn,
  };
}

export type Standing = NonNullable<ReturnType<typeof standingIn>>;
