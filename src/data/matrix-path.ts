/** The page of the home page's tables for a provider and a profile, from the site's root. */
export function matrixPath(provider: string | undefined, profile: string | undefined): string {
  const name = [provider, profile !== "default" && profile].filter(Boolean).join("-");
  return name ? `matrix/${name}/` : "";
}
