import type { Figure } from "@ronda/contract";
import { ASSETS_PATH, VULNERABILITIES_PATH } from "@ronda/domain";
import { daysOf, formatDayRange, listPath } from "@ronda/ui";

export type Counted = Pick<Figure, "filters">;

/** The API's pair of times, such as `closed_from` and `closed_to`, is one range of days in an address. */
function pathOf(list: string, filters: Figure["filters"]): string {
  const values = Object.entries(filters).flatMap(([field, chosen]) => {
    if (field.endsWith("_to")) return [];
    if (!field.endsWith("_from")) return [[field, chosen] as const];
    const name = field.replace(/_from$/, "");
    const days = daysOf(String(chosen), String(filters[`${name}_to`]));
    const range = [formatDayRange(days)];
    return [[name === "submitted" ? "date" : name, range] as const];
  });
  return listPath(list, Object.fromEntries(values));
}

export const findingsPath = ({ filters }: Counted) =>
  pathOf("/dc/dashboard/findings", filters);

export const vulnerabilitiesPath = ({ filters }: Counted) =>
  pathOf(VULNERABILITIES_PATH, filters);

export const assetPath = (id: string) => `${ASSETS_PATH}/${id}`;

/** An asset's page has both lists, each fixed to that asset. */
export function assetListPath(
  tab: "findings" | "vulnerabilities",
  { filters: { asset, ...filters } }: Counted,
) {
  return pathOf(assetPath(String(asset)), { tab: [tab], ...filters });
}
