import Stack from "@mui/material/Stack";
import type { ScanDetail } from "@ronda/contract";
import { QueryState } from "@ronda/ui";
import { DryRun } from "../../scan-import/dry-run";
import { SurfaceChanges } from "../../surface";
import { useScan } from "../use-scan";
import { ScanChanges } from "./scan-changes";
import { ScanLog } from "./scan-log";
import { StandingCard } from "./standing-card";

/** A scan, live, within another page. */
export function ScanView({ id }: { id: string }) {
  return (
    <QueryState query={useScan(id)}>
      {({ scan }) => <ScanBody key={id} scan={scan} />}
    </QueryState>
  );
}

export function ScanBody({ scan }: { scan: ScanDetail }) {
  const isDone = scan.status === "done";

  return (
    <Stack spacing={3} useFlexGap>
      <StandingCard scan={scan} />
      {isDone && scan.dry_run && <DryRun scan={scan} />}
      {isDone && !scan.dry_run && (
        <>
          <ScanChanges scan={scan} />
          <SurfaceChanges scan={scan._id} />
        </>
      )}
      {scan.log.length > 0 && <ScanLog log={scan.log} />}
    </Stack>
  );
}
