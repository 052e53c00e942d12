const common = {
  extensionsToTreatAsEsm: [".ts", ".tsx"],
  moduleNameMapper: { "^@ronda/(.*)$": "<rootDir>/libs/$1/src/index.ts" },
  modulePathIgnorePatterns: ["<rootDir>/(dist|\\.nx)/"],
  transform: {
    "\\.tsx?$": [
      "@swc/jest",
      {
        jsc: {
          target: "es2023",
          transform: { react: { runtime: "automatic" } },
        },
      },
    ],
  },
};

const api = {
  ...common,
  testMatch: ["<rootDir>/apps/api/**/*.test.ts"],
  testPathIgnorePatterns: ["\\.race\\.test\\.ts$"],
};

export default {
  // A bound on a hung test, not a measure of speed.
  testTimeout: 120_000,
  projects: [
    {
      ...common,
      displayName: "rules",
      testMatch: ["<rootDir>/libs/{domain,contract}/**/*.test.ts"],
    },
    {
      ...common,
      displayName: "web",
      // CommonJS: MUI's and Testing Library's builds load faster that way.
      extensionsToTreatAsEsm: [],
      testEnvironment: "<rootDir>/tools/jest/browser-environment.mjs",
      setupFilesAfterEnv: ["@testing-library/jest-dom"],
      globals: { APP_NAME: "test" },
      testMatch: ["<rootDir>/{apps,libs}/*/src/**/*.test.{ts,tsx}"],
      testPathIgnorePatterns: ["/apps/(api|e2e)/", "/libs/(domain|contract)/"],
    },
    { ...api, displayName: "api" },
  ],
};
