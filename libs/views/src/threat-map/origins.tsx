import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import MenuItem from "@mui/material/MenuItem";
import Select from "@mui/material/Select";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { ThreatMap } from "@ronda/contract";
import { ALERT_CATEGORIES, ALERT_CATEGORY_LABELS } from "@ronda/domain";
import {
  DateTime,
  QueryState,
  Tag,
  useLanguage,
  type EmptyStateProps,
  type Query,
} from "@ronda/ui";
import type { ReactNode } from "react";
import { MapAndTable, MapSkeleton } from "./map-and-table";
import { useTexts } from "./texts";
import { useChoice } from "./use-choice";

const CHOICES = ["all", ...ALERT_CATEGORIES] as const;

interface OriginsProps {
  query: Query<ThreatMap>;
  /** Names the query's period, so that choosing a longer one is not drawn as a rise. */
  period: string;
  empty: EmptyStateProps;
  /** Further pickers. */
  children?: ReactNode;
}

/** Where events came from: a map, its table, and a choice of category. */
export function Origins({ query, period, empty, children }: OriginsProps) {
  const t = useTexts();
  const language = useLanguage();
  const [category, setCategory] = useChoice("category", CHOICES, "all");
  const map = query.currentData;
  const noneOfCategory = {
    title: t("noneOfCategory"),
    description: t("noneOfCategoryHint"),
  };

  return (
    <Stack spacing={2} useFlexGap>
      <Box
        sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}
      >
        {children}
        <Select
          size="small"
          value={category}
          onChange={({ target }) => setCategory(target.value)}
          inputProps={{ "aria-label": t("category") }}
          sx={{ height: 32, mr: "auto" }}
        >
          {CHOICES.map((one) => (
            <MenuItem key={one} value={one}>
              {one === "all"
                ? t("allCategories")
                : ALERT_CATEGORY_LABELS[one][language]}
            </MenuItem>
          ))}
        </Select>
        {map?.is_demo && <Tag tone="warning">{t("demo")}</Tag>}
        {map && (
          <Typography
            variant="caption"
            color={query.error ? "error" : "textSecondary"}
          >
            {t(query.error ? "stale" : "updated")}{" "}
            <DateTime value={map.updated_at} />
          </Typography>
        )}
      </Box>
      <QueryState query={query} skeleton={<MapSkeleton />}>
        {({ origins }) => (
          <MapAndTable
            key={`${period} ${category}`}
            origins={origins}
            category={category}
            empty={origins.length > 0 ? noneOfCategory : empty}
          />
        )}
      </QueryState>
      <Typography variant="caption" component="p" color="textSecondary">
        {t("registered")} {t("addressData")}{" "}
        <Credit href="https://www.nro.net/">NRO (nro.net)</Credit>,{" "}
        <Credit href="https://creativecommons.org/licenses/by/4.0/">
          CC BY 4.0
        </Credit>
        . {t("outlines")}
      </Typography>
    </Stack>
  );
}

function Credit(props: { href: string; children: ReactNode }) {
  return (
    <Link {...props} color="inherit" underline="always" rel="noreferrer" />
  );
}
