import { AUDIENCES, ROLES } from "@ronda/domain";
import { createBrowserRouter, type RouteObject } from "react-router-dom";
import { NotFound } from "../errors/not-found";
import { RouteError } from "../errors/route-error";
import { BareLayout } from "../layout/bare-layout";
import { absentPortalRoute, portalRoute } from "../portals/portal-route";
import type { Settings } from "../settings";
import { EMBED_ROUTES } from "./embed-router";
import { Forward } from "./forward";
import { Guarded } from "./guarded";
import { withProgress } from "./progress";
import { PUBLIC_ROUTES } from "./public-routes";
import { publishRoutes } from "./publish-routes";
import { REDIRECTS } from "./redirects";
import { Root } from "./root";
import { ShellPage } from "./shell-page";
import type { ShellRoute } from "./shell-route";
import { ToOwnPage } from "./to-own-page";

const OWN_ROUTES: ShellRoute[] = PUBLIC_ROUTES;

function ownRoute({ path, page, roles = "anyone" }: ShellRoute): RouteObject {
  return {
    path,
    lazy: async () => ({
      element: (
        <Guarded roles={roles}>
          <ShellPage page={await withProgress(page())} />
        </Guarded>
      ),
    }),
  };
}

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
  publishRoutes([...OWN_ROUTES, ...EMBED_ROUTES]);

  return createBrowserRouter([
    {
      element: <Root />,
      HydrateFallback: () => null,
      errorElement: (
        <BareLayout>
          <RouteError />
        </BareLayout>
      ),
      children: [
        ...OWN_ROUTES.map((route) =>
          route.portal && !settings.remotes[route.portal]
            ? absentPortalRoute(route.path, route.portal)
            : ownRoute(route),
        ),
        { path: "/redirect/*", element: <Forward /> },
        ...redirects,
        ...AUDIENCES.map((audience) => portalRoute(audience, settings)),
        unknownRoute,
      ],
    },
  ]);
}
