import SiteLink from "../SiteLink.astro";
import Claim from "./Claim.astro";
import Figure from "./Figure.astro";
import Tally from "./Tally.astro";

/** What any page's MDX may use without importing it. */
export const claimComponents = { Claim, Figure, Tally, a: SiteLink };
