/** Shiki's settings, for prose and for source alike. Plain JavaScript, since Astro's config reads it. */
export const codeColours = /** @type {const} */ ({
  themes: { light: "github-light-high-contrast", dark: "github-dark-high-contrast" },
  defaultColor: "light-dark()",
  // The theme's comments are too pale for our background.
  colorReplacements: { "#66707b": "#555e68" },
});
