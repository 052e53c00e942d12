import type { Audience } from "@ronda/domain";
import { Loading, PageSkeleton } from "@ronda/ui";
import type { Feature } from "@ronda/views";
import { Outlet } from "react-router-dom";
import { RemoteDown } from "../errors/remote-down";
import { UnderConstruction } from "../errors/under-construction";
import { PortalLayout } from "../layout/portal-layout";
import { useLoaded } from "../routing/use-loaded";
import type { Remote } from "../settings";
import { IncompatibleRemote } from "./compatibility";
import { RemoteTimeout } from "./load-features";
import { PortalPages } from "./portal-pages";
import { notificationsPath, PORTALS } from "./portals";
import { RemoteRefused } from "./remote-refused";

export interface PortalProps {
  audience: Audience;
  remote: Remote;
  load: () => Promise<Feature[]>;
}

/** The layout comes first and stays, whatever becomes of the remote. */
export function Portal({ audience, remote, load }: PortalProps) {
  const { value: features, error, retry } = useLoaded(load);

  function content() {
    if (remote.maintenance) return <UnderConstruction />;
    if (error instanceof IncompatibleRemote) {
      return <RemoteRefused mismatches={error.mismatches} />;
    }
    // A browser joins a second request to the hung first; a reload drops both.
    if (error instanceof RemoteTimeout) {
      return <RemoteDown onRetry={() => location.reload()} />;
    }
    if (error) return <RemoteDown onRetry={retry} />;
    if (features) {
      const { prefix } = PORTALS[audience];
      return (
        <Outlet context={<PortalPages prefix={prefix} features={features} />} />
      );
    }
    return (
      <Loading>
        <PageSkeleton />
      </Loading>
    );
  }

  return (
    <PortalLayout
      features={features ?? []}
      notificationsPath={notificationsPath(audience)}
    >
      {content()}
    </PortalLayout>
  );
}
