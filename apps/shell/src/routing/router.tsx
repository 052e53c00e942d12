import { AUDIENCES, ROLES } from "@ronda/domain";
import { createBrowserRouter, type RouteObject } from "react-router-dom";
import { NotFound } from "../errors/not-found";
import { RouteError } from "../errors/route-error";
import { BareLayout } from "../layout/bare-layout";
import { portalRoute } from "../portals/portal-route";
import type { Settings } from "../settings";
import { Guarded } from "./guarded";
import { PUBLIC_ROUTES } from "./public-routes";
import { publishRoutes } from "./publish-routes";
import { REDIRECTS } from "./redirects";
import { ToOwnPage } from "./to-own-page";

const publicRoutes = PUBLIC_ROUTES.map(({ path, page }): RouteObject => ({
  path,
  lazy: async () => {
    const Page = await page();
    return {
      element: (
        <Guarded roles="anyone">
          <Page />
        </Guarded>
      ),
    };
  },
}));

const redirects = Object.entries(REDIRECTS).map(([path, pathOf]) => ({
  path,
  element: (
    <Guarded roles={ROLES}>
      <ToOwnPage pathOf={pathOf} />
    </Guarded>
  ),
}));

const unknownRoute = {
  path: "*",
  element: (
    <Guarded roles="anyone">
      <BareLayout>
        <NotFound />
      </BareLayout>
    </Guarded>
  ),
};

export function createRouter(settings: Settings) {
  publishRoutes(PUBLIC_ROUTES.map(({ path }) => ({ path, roles: "anyone" })));

  return createBrowserRouter([
    {
      HydrateFallback: () => null,
      errorElement: (
        <BareLayout>
          <RouteError />
        </BareLayout>
      ),
      children: [
        ...publicRoutes,
        ...redirects,
        ...AUDIENCES.map((audience) => portalRoute(audience, settings)),
        unknownRoute,
      ],
    },
  ]);
}
