import SiteLink from "../SiteLink.astro";
import Claim from "./Claim.astro";
import Figure from "./Figure.astro";
import Finding from "./Finding.astro";
import Tally from "./Tally.astro";

/** What any page's MDX may use without importing it. */
export const claimComponents = { Claim, Figure, Finding, Tally, a: SiteLink };
