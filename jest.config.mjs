import { unrunnableApiTests } from "./tools/test-needs.mjs";

const { RONDA_SAMPLES_DIR, RONDA_TEST_DATABASE_URL } = process.env;

const unlessSamples = RONDA_SAMPLES_DIR ? [] : ["\\.samples\\."];

const common = {
  extensionsToTreatAsEsm: [".ts", ".tsx"],
  moduleNameMapper: {
    "^@ronda/documents/server$": "<rootDir>/libs/documents/src/server.ts",
    "^@ronda/(.*)$": "<rootDir>/libs/$1/src/index.ts",
  },
  modulePathIgnorePatterns: ["<rootDir>/(dist|\\.nx)/"],
  testEnvironment: "<rootDir>/tools/jest/node-environment.mjs",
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
  moduleNameMapper: {
    ...common.moduleNameMapper,
    "^\\./thread$": "<rootDir>/apps/api/test/support/print-in-process.ts",
    "^\\./read-on-thread$":
      "<rootDir>/apps/api/test/support/read-in-process.ts",
  },
  testMatch: ["<rootDir>/apps/api/**/*.test.ts"],
};

export default {
  // A bound on a hung test, not a measure of speed.
  testTimeout: 120_000,
  // For two cores: a test often waits, for its database or for mail.
  maxWorkers: 3,
  // PGlite's memory outlives a test file.
  workerIdleMemoryLimit: "1.5GB",
  projects: [
    {
      ...common,
      displayName: "rules",
      testMatch: [
        "<rootDir>/libs/{domain,contract,documents}/**/*.test.ts",
        "<rootDir>/tools/**/*.test.ts",
      ],
      testPathIgnorePatterns: unlessSamples,
    },
    {
      ...common,
      displayName: "web",
      // CommonJS: MUI's and Testing Library's builds load faster that way.
      extensionsToTreatAsEsm: [],
      testEnvironment: "<rootDir>/tools/jest/browser-environment.mjs",
      setupFilesAfterEnv: ["@testing-library/jest-dom"],
      moduleNameMapper: {
        ...common.moduleNameMapper,
        "\\.css$": "<rootDir>/tools/jest/style-sheet.cjs",
      },
      globals: { APP_NAME: "test" },
      testMatch: ["<rootDir>/{apps,libs}/*/src/**/*.test.{ts,tsx}"],
      testPathIgnorePatterns: [
        "/apps/(api|e2e)/",
        "/libs/(domain|contract|documents)/",
      ],
    },
    {
      ...api,
      displayName: "pglite",
      globalSetup: "<rootDir>/apps/api/test/support/embedded-template.ts",
      testPathIgnorePatterns: [
        ...unlessSamples,
        // PGlite runs one transaction at a time, which would hide every race.
        "\\.postgres\\.",
        // The longest run once, on the faster database where there are both.
        ...(RONDA_TEST_DATABASE_URL
          ? ["/(access|demo|transitions|money-property)\\.test"]
          : []),
      ],
    },
    RONDA_TEST_DATABASE_URL && {
      ...api,
      displayName: "postgres",
      globals: { POSTGRES_URL: RONDA_TEST_DATABASE_URL },
      testPathIgnorePatterns: [
        "\\.pglite\\.",
        "\\.samples\\.",
        ...unrunnableApiTests().map((name) => `/${name}$`),
      ],
    },
  ].filter(Boolean),
};
