import { homePath, type Audience } from "@ronda/domain";
import type { ReactNode } from "react";
import { useOutletContext, type RouteObject } from "react-router-dom";
import { RouteError } from "../errors/route-error";
import { Guarded } from "../routing/guarded";
import { ToOwnPage } from "../routing/to-own-page";
import type { Settings } from "../settings";
import { LazyPortal } from "./lazy-portal";
import { PORTALS } from "./portals";

export function portalRoute(
  audience: Audience,
  settings: Settings,
): RouteObject {
  const { prefix, roles } = PORTALS[audience];
  const remote = settings.remotes[audience];
  if (!remote) return absentPortalRoute(`${prefix}/*`, audience);

  const load = async () => {
    if (remote.maintenance) return [];
    const { loadFeatures } = await import("./load-features");
    return loadFeatures(audience, remote.url);
  };

  return {
    path: prefix,
    element: (
      <Guarded roles={roles}>
        <LazyPortal audience={audience} remote={remote} load={load} />
      </Guarded>
    ),
    children: [
      { index: true, element: <ToOwnPage pathOf={homePath} /> },
      {
        path: "*",
        element: <HandedDown />,
        errorElement: <RouteError />,
      },
    ],
  };
}

/** For an address of a portal that this deployment leaves out. */
export function absentPortalRoute(
  path: string,
  audience: Audience,
): RouteObject {
  return {
    path,
    lazy: async () => {
      const { AbsentPortal } = await import("./absent-portal");
      return { element: <AbsentPortal audience={audience} /> };
    },
  };
}

/** The portal hands its pages down, so that their code loads only with its own. */
function HandedDown() {
  return useOutletContext<ReactNode>();
}
