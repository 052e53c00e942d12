import { useHandover, useOptionalUser } from "@ronda/auth";
import { Outlet } from "react-router-dom";
import { HandOver } from "../impersonation/hand-over";
import { LazyBanner } from "../impersonation/lazy-banner";

/** What stands around every page, whatever its layout. */
export function Root() {
  const handover = useHandover();
  const isImpersonating = Boolean(useOptionalUser()?.impersonator);

  // With no page mounted, no guard sends the new identity somewhere else first.
  if (handover) return <HandOver {...handover} />;
  return (
    <>
      {isImpersonating && <LazyBanner />}
      <Outlet />
    </>
  );
}
