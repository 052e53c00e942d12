import { readFileSync } from "node:fs";
import { resolve } from "node:path";

export const WORKSPACE = resolve(import.meta.dirname, "../..");

/**
 * Of what passes between the shell and a remote: the exports of `LIBRARIES` and
 * `router.ts`, and the type `Feature`. Raise the minor when you add to these,
 * and the major when you remove from them or change a meaning.
 */
const INTERFACE_VERSION = "1.0.0";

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

const FEDERATION = "@module-federation/enhanced";

function versionOf(name: string): string {
  const manifest = resolve(WORKSPACE, "node_modules", name, "package.json");
  return JSON.parse(readFileSync(manifest, "utf8")).version;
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
    version: INTERFACE_VERSION,
  })),
];

const minorOf = (version: string) => version.split(".", 2).join(".");

/** What a shell offers and a remote requires. A patch makes no difference. */
export const VERSIONS = Object.fromEntries(
  [
    ...SINGLETONS,
    // A remote runs on the shell's copy of federation itself.
    { name: FEDERATION, version: versionOf(FEDERATION) },
  ].map(({ name, version }) => [name, minorOf(version)]),
);

/**
 * Everything that the shell provides. Nothing else crosses to a remote. Eager,
 * since a chunk for each would repeat the modules that they have in common.
 */
export const provided = Object.fromEntries(
  SINGLETONS.map(({ name, source, version }) => [
    name,
    {
      singleton: true,
      eager: true,
      import: source,
      version,
      requiredVersion: version,
    },
  ]),
);

/** The same list as a remote sees it: it carries no copy of its own. */
export const consumed = Object.fromEntries(
  SINGLETONS.map(({ name, version }) => [
    name,
    {
      singleton: true,
      import: false as const,
      requiredVersion: `^${minorOf(version)}.0`,
    },
  ]),
);
