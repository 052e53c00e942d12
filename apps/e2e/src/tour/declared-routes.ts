import { expect, type Page } from "@playwright/test";
import type { User } from "@ronda/contract";
import { isGranted, type Permission, type Role } from "@ronda/domain";
import type { TourRoute } from "./itinerary";

interface Declared {
  path: string;
  roles?: Role[] | "anyone";
  permission?: Permission;
  isFlow?: boolean;
}

/**
 * The routes that the user may open, as the built shell and the remote that it
 * has loaded declare them. Those open to anyone are the visitor's to tour.
 */
export async function routesOf(
  page: Page,
  user: User | null,
): Promise<TourRoute[]> {
  const routes = (await declaredBy(page))
    .filter((route) => mayOpen(user, route))
    .map(({ path, roles = "anyone", isFlow }) => ({
      path,
      isSkipped: isFlow || (roles === "anyone" && user !== null),
    }));
  expect(routes.filter(({ isSkipped }) => !isSkipped)).not.toEqual([]);
  return routes;
}

/** The steps of tasks, which no link on a page leads to. */
export async function flowsOf(page: Page): Promise<TourRoute[]> {
  return (await declaredBy(page))
    .filter(({ isFlow }) => isFlow)
    .map(({ path }) => ({ path }));
}

function declaredBy(page: Page): Promise<Declared[]> {
  return page.evaluate("rondaRoutes");
}

function mayOpen(user: User | null, route: Declared) {
  const { roles = "anyone", permission } = route;
  if (roles === "anyone") return true;
  if (!user || !roles.includes(user.role)) return false;
  if (!permission || user.role !== "company") return true;
  return isGranted(user.permissions, permission);
}
