import Public from "@mui/icons-material/PublicRounded";
import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import { byCountry, type AlertCategory, type OriginCount } from "@ronda/domain";
import { EmptyState, type EmptyStateProps } from "@ronda/ui";
import { lazy, Suspense, useMemo, useState } from "react";
import { CountryTable } from "./country-table";
import { ShadeLegend } from "./shade-legend";
import { shadeFloors, shadeOf } from "./shades";

const WorldMap = lazy(async () => ({
  default: (await import("./world-map")).WorldMap,
}));

interface MapAndTableProps {
  origins: OriginCount[];
  category: AlertCategory | "all";
  empty: EmptyStateProps;
}

export function MapAndTable({ origins, category, empty }: MapAndTableProps) {
  const [active, onActive] = useState<string>();
  const figures = useMemo(
    () =>
      byCountry(
        origins.filter(
          (one) => category === "all" || one.category === category,
        ),
      ),
    [origins, category],
  );
  const floors = shadeFloors(figures.map(({ count }) => count));
  const shade = (count: number) => shadeOf(count, floors);
  const linked = { figures, shade, active, onActive };

  return (
    <Box
      sx={{ display: "flex", flexWrap: "wrap", alignItems: "start", gap: 3 }}
    >
      <Box sx={{ flex: "5 1 520px", minWidth: 0 }}>
        <Suspense fallback={<MapSkeleton />}>
          <WorldMap {...linked} />
        </Suspense>
        <ShadeLegend floors={floors} />
      </Box>
      <Box sx={{ flex: "1 1 380px", minWidth: 0 }}>
        {figures.length > 0 ? (
          <CountryTable {...linked} />
        ) : (
          <EmptyState icon={<Public />} {...empty} />
        )}
      </Box>
    </Box>
  );
}

export function MapSkeleton() {
  return (
    <Skeleton
      variant="rounded"
      sx={{ height: "auto", maxHeight: 420, width: "100%", aspectRatio: 1.92 }}
    />
  );
}
