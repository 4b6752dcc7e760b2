/// <reference types="astro/client" />
// For plain `tsc`, which cannot read .astro files. `astro check` uses their real types.
declare module "*.astro" {
  const component: (props: Record<string, unknown>) => unknown;
  export default component;
}
