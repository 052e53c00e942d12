// Lets Node import the tests' fixtures, which are TypeScript.
import { transformFile } from "@swc/core";
import { fileURLToPath } from "node:url";

/** @type {import("node:module").ResolveHook} */
export function resolve(specifier, context, next) {
  const isBare =
    context.parentURL?.endsWith(".ts") && specifier.startsWith(".");
  return next(isBare ? `${specifier}.ts` : specifier, context);
}

/** @type {import("node:module").LoadHook} */
export async function load(url, context, next) {
  if (!url.endsWith(".ts")) return next(url, context);
  const { code } = await transformFile(fileURLToPath(url), {
    jsc: { target: "es2023" },
  });
  return { format: "module", source: code, shortCircuit: true };
}
