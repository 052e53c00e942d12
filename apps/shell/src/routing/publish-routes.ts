import type { Role } from "@ronda/domain";

interface Published {
  path: string;
  roles: readonly Role[] | "anyone";
}

const rondaRoutes: Published[] = [];
Object.assign(globalThis, { rondaRoutes });

/** The route tour reads this, so it opens whatever the built apps declare. */
export function publishRoutes(routes: Published[]): void {
  rondaRoutes.push(...routes);
}
