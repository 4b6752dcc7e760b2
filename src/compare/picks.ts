import { closest, distance } from "fastest-levenshtein";
import { list } from "../data/words.ts";

export const [FEWEST, MOST] = [2, 4];
const NEAR = 3;

export interface Offer {
  id: string;
  name: string;
}

/** The frameworks that an address names, and what to say of those that cannot be shown. */
export function readPicks(wanted: string[], offers: Offer[], unmeasured: Offer[]) {
  const ids = [...new Set(wanted.map((id) => id.trim()).filter(Boolean))];
  const known = ids.flatMap((id) => offers.filter((offer) => offer.id === id));
  const complaints = ids
    .filter((id) => !known.some((offer) => offer.id === id))
    .map((id) => {
      const absent = unmeasured.find((each) => each.id === id);
      if (absent) return `${absent.name} is left out, because these results do not include it.`;
      const typed = id.toLowerCase();
      const near = closest(typed, [...offers.map((offer) => offer.id), ""]);
      const meant = offers.find((offer) => offer.id === near && distance(typed, near) <= NEAR);
      const cure = meant ? `Did you mean ${meant.name} ("${meant.id}")?` : "Pick it from the list.";
      return `No framework has the id "${id}". ${cure}`;
    });
  const extra = known.slice(MOST).map(({ name }) => name);
  if (extra.length > 0) complaints.push(`Only four fit side by side. Left out: ${list(extra)}.`);
  return { ids: known.slice(0, MOST).map(({ id }) => id), complaints };
}
