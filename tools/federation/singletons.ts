import { createRequire } from "node:module";
import { resolve } from "node:path";

const require = createRequire(import.meta.url);

export const WORKSPACE = resolve(import.meta.dirname, "../..");

/** Packages that hold state or a React context, so there must be one copy. */
const PACKAGES = [
  "react",
  "react/jsx-runtime",
  "react-dom",
  "@reduxjs/toolkit",
  "react-redux",
  "i18next",
  "react-i18next",
  "@emotion/react",
  "@emotion/styled",
  // MUI's contexts, without which a remote loses the theme's `defaultProps`.
  // Its components are bundled by whoever uses them, and so tree-shake.
  "@mui/private-theming",
  "@mui/system/DefaultPropsProvider",
  "@mui/system/RtlProvider",
];

const LIBRARIES = ["api-client", "auth", "notifications"];

function versionOf(folder: string): string {
  return require(`${folder}/package.json`).version;
}

function packageOf(request: string): string {
  return request.split("/", request.startsWith("@") ? 2 : 1).join("/");
}

/** A source's path is written into the bundle, so it must not be absolute. */
const fromShell = (path: string) => `../../${path}`;

const SINGLETONS = [
  ...PACKAGES.map((name) => ({
    name,
    source: name,
    version: versionOf(packageOf(name)),
  })),
  {
    name: "react-router-dom",
    source: fromShell("tools/federation/router.ts"),
    version: versionOf("react-router-dom"),
  },
  ...LIBRARIES.map((library) => ({
    name: `@ronda/${library}`,
    source: fromShell(`libs/${library}/src/index.ts`),
    version: versionOf(WORKSPACE),
  })),
];

/** Everything that the shell provides. Nothing else crosses to a remote. */
export const provided = Object.fromEntries(
  SINGLETONS.map(({ name, source, version }) => [
    name,
    { singleton: true, import: source, version, requiredVersion: version },
  ]),
);

/** The same list as a remote sees it: it carries no copy of its own. */
export const consumed = Object.fromEntries(
  SINGLETONS.map(({ name, version }) => [
    name,
    { singleton: true, import: false as const, requiredVersion: `^${version}` },
  ]),
);
