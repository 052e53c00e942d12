import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import type { ReactNode } from "react";
import { useTexts } from "./texts";

/** Announces the skeletons inside it as one thing that is loading. */
export function Loading({ children }: { children: ReactNode }) {
  const t = useTexts();
  return (
    <div role="progressbar" aria-label={t("loading")}>
      {children}
    </div>
  );
}

export function RowsSkeleton({ rows = 5 }: { rows?: number }) {
  return Array.from({ length: rows }, (_, row) => (
    <Box
      key={row}
      sx={{ display: "flex", alignItems: "center", gap: 3, px: 2, py: 1.25 }}
    >
      <Box sx={{ flex: 1 }}>
        <Skeleton width={`${70 - (row % 3) * 15}%`} />
        <Skeleton width="25%" height={16} />
      </Box>
      <Skeleton variant="rounded" width={72} height={22} />
    </Box>
  ));
}

export function PageSkeleton() {
  return (
    <>
      <Skeleton width="40%" height={40} />
      <Skeleton width="25%" />
      <Skeleton variant="rounded" height={120} sx={{ mt: 3 }} />
      <Skeleton variant="rounded" height={320} sx={{ mt: 3 }} />
    </>
  );
}
