const WRITERS =
  "/^(writeFile|writeFileSync|writeSync|copyFile|copyFileSync|cpSync|createWriteStream)$/";
const message = "Use harness/files/replace-file.ts, so that a full disk cannot leave half a file.";

/** @type {import("eslint").Linter.Config} */
export const safeWrites = {
  files: ["{cli,harness,scripts}/**/*.{ts,js}"],
  ignores: [
    "harness/files/replace-file.ts",
    // These run in a worker.
    "harness/adapters/**",
    "harness/workers/kits/**",
    // These write only into a scratch folder that they have just made.
    "harness/site/{build-site,pack-traces,workspace}.ts",
    "scripts/{check-install,typecheck}.ts",
    "scripts/bench/**",
    "scripts/compile.js",
  ],
  rules: {
    "no-restricted-syntax": [
      "error",
      { selector: `ImportSpecifier[imported.name=${WRITERS}]`, message },
      { selector: `MemberExpression[property.name=${WRITERS}]`, message },
      // It ignores a short write.
      { selector: "ImportDeclaration[source.value='write-file-atomic']", message },
    ],
  },
};
