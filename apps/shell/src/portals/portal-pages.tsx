import type { Feature } from "@ronda/views";
import { useOutletContext, useRoutes } from "react-router-dom";
import { NotFound } from "../errors/not-found";
import { Guarded } from "../routing/guarded";
import { LazyPage } from "../routing/lazy-page";

export function PortalPages({ prefix }: { prefix: string }) {
  const features = useOutletContext<Feature[]>();

  return useRoutes([
    ...features
      .flatMap((feature) => feature.routes)
      .map(({ path, roles, page }) => ({
        path: path.slice(prefix.length),
        element: (
          <Guarded roles={roles}>
            <LazyPage load={page} />
          </Guarded>
        ),
      })),
    { path: "*", element: <NotFound /> },
  ]);
}
