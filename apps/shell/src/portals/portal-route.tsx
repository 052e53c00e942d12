import { homePath, type Audience } from "@ronda/domain";
import type { ReactNode } from "react";
import { useOutletContext, type RouteObject } from "react-router-dom";
import { RouteError } from "../errors/route-error";
import { Guarded } from "../routing/guarded";
import { ToOwnPage } from "../routing/to-own-page";
import type { Settings } from "../settings";
import { LazyPortal } from "./lazy-portal";
import { loadFeatures } from "./load-features";
import { PORTALS } from "./portals";

export function portalRoute(
  audience: Audience,
  settings: Settings,
): RouteObject {
  const { prefix, roles } = PORTALS[audience];
  const { url, maintenance } = settings.remotes[audience];
  const load = async () => (maintenance ? [] : loadFeatures(audience, url));

  return {
    path: prefix,
    element: (
      <Guarded roles={roles}>
        <LazyPortal audience={audience} settings={settings} load={load} />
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

/** The portal hands its pages down, so that their code loads only with its own. */
function HandedDown() {
  return useOutletContext<ReactNode>();
}
