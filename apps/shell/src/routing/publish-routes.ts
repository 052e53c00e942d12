import type { FeatureRoute } from "@ronda/views";
import type { ShellRoute } from "./shell-route";

type Published = ShellRoute | FeatureRoute;

const rondaRoutes: Published[] = [];
Object.assign(globalThis, { rondaRoutes });

/** The route tour reads this, so it opens whatever the built apps declare. */
export function publishRoutes(routes: Published[]): void {
  rondaRoutes.push(...routes);
}
