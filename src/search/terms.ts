import { stemmer } from "stemmer";

export const tokensOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Words that say nothing about which fault is meant. Every finding is about an agent. */
const FILLER = new Set(
  tokensOf(`a an the my our your i we you it its this that is are was were be been being am do does
    did has have had to of in on at for from with by as and or but if so then when while why how what
    which can will would get gets got getting keep keeps just sometimes randomly always even though
    much some any there me s agent agents llm`),
);

/** The words of a text as they are indexed: stems, with every kind of "not" made one. */
export const termsOf = (text: string): string[] =>
  tokensOf(text.replace(/\b(?:\w+n['’]t|cannot|never|no|without|doesnt|dont|isnt|wont)\b/gi, "not"))
    .filter((token) => !FILLER.has(token))
    .map(stemmer);
