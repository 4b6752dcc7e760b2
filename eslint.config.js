import js from "@eslint/js";
import astro from "eslint-plugin-astro";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { oneWayImports } from "./scripts/layers.js";
import { safeWrites } from "./scripts/safe-writes.js";

export default defineConfig(
  globalIgnores(["dist", "lib", "results", "types", ".astro"]),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }] },
  },
  {
    // An adapter's types live in its own environment, where `npm run typecheck` checks it.
    files: ["cli/**/*.ts", "harness/**/*.ts", "scripts/**/*.ts"],
    ignores: ["harness/adapters/**"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["{bin,cli,harness,scripts,src}/**/*.{ts,js,astro}"],
    ignores: ["harness/adapters/**"],
    plugins: { wirebench: { rules: { "one-way-imports": oneWayImports } } },
    rules: { "wirebench/one-way-imports": "error" },
  },
  {
    ignores: ["harness/terminal/colors.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        { name: "picocolors", message: "Use terminal/colors.ts, which leaves pipes plain." },
      ],
    },
  },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { files: ["examples/jest/**"], languageOptions: { globals: globals.jest } },
  safeWrites,
);
