import { useUser } from "@ronda/auth";
import type { Feature } from "@ronda/views";
import { useEffect } from "react";
import { useRoutes } from "react-router-dom";
import { NotFound } from "../errors/not-found";
import { Guarded } from "../routing/guarded";
import { LazyPage } from "../routing/lazy-page";
import { mayOpen } from "../routing/may-open";
import { Permitted } from "../routing/permitted";
import { prefetchLinks } from "../routing/prefetch-links";

interface PortalPagesProps {
  prefix: string;
  features: Feature[];
}

export function PortalPages({ prefix, features }: PortalPagesProps) {
  const user = useUser();

  useEffect(() => {
    const routes = features.flatMap((feature) => feature.routes);
    return prefetchLinks(routes.filter((route) => mayOpen(user, route)));
  }, [features, user]);

  return useRoutes([
    ...features
      .flatMap((feature) => feature.routes)
      .map(({ path, roles, permission, page }) => ({
        path: path.slice(prefix.length),
        element: (
          <Guarded roles={roles}>
            <Permitted permission={permission}>
              <LazyPage load={page} />
            </Permitted>
          </Guarded>
        ),
      })),
    { path: "*", element: <NotFound /> },
  ]);
}
