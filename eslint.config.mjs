import js from "@eslint/js";
import nx from "@nx/eslint-plugin";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const REACT = ["react*", "@mui/*", "@reduxjs/*"];
const SERVER = ["fastify*", "@fastify/*", "drizzle-*", "pg", "@electric-sql/*"];

/**
 * Each layer, the layers it may import, and the packages it may not. The rule
 * is skipped with no cached project graph, so `npm run lint` runs Nx first.
 */
const LAYERS = [
  ["domain", [], [...REACT, ...SERVER]],
  ["contract", ["domain"], [...REACT, ...SERVER]],
  ["documents", ["domain", "contract"], [...REACT, ...SERVER]],
  ["server", ["domain", "contract", "documents", "testing"], REACT],
  ["ui", ["domain"], SERVER],
  ["singleton", ["domain", "contract", "ui", "singleton"], SERVER],
  ["views", ["domain", "contract", "documents", "ui", "singleton"], SERVER],
  ["portal", ["domain", "contract", "ui", "singleton", "views"], SERVER],
  ["e2e", ["domain", "contract", "testing"], []],
  ["testing", [], []],
];

const TESTS = [
  "**/*.test.{ts,tsx}",
  "apps/api/test/**",
  "apps/{e2e,smoke}/**",
  "tools/jest/**",
];

export default defineConfig(
  globalIgnores(["dist", ".nx", ".data", "test-results"]),
  js.configs.recommended,
  ts.configs.strict,
  {
    plugins: { "@nx": nx },
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": [
        "error",
        { ignoreRestSiblings: true },
      ],
      "@nx/enforce-module-boundaries": [
        "error",
        {
          allow: [
            "../../tools/federation/*",
            "../../../tools/own-postgres.mjs",
          ],
          depConstraints: LAYERS.map(([layer, uses, banned]) => ({
            sourceTag: `layer:${layer}`,
            onlyDependOnLibsWithTags: uses.map((used) => `layer:${used}`),
            bannedExternalImports: banned,
          })),
        },
      ],
    },
  },
  {
    files: ["{apps,libs}/*/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/no-misused-promises": [
        "error",
        { checksVoidReturn: { attributes: false } },
      ],
    },
  },
  {
    files: ["{apps,libs}/*/src/**/*.{ts,tsx}"],
    ignores: ["apps/{api,e2e,smoke}/**"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "no-restricted-imports": [
        "error",
        { name: "@ronda/documents/server", message: "It runs only in Node." },
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Users' text stays text. Render it as children.",
        },
      ],
    },
  },
  {
    files: ["apps/e2e/**"],
    // Playwright reads a fixture's needs from this pattern, so it must be one.
    rules: {
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ["apps/api/src/platform/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: ["**/modules/**"],
              message: "Modules stand on the platform, never the reverse.",
            },
          ],
        },
      ],
    },
  },
);
