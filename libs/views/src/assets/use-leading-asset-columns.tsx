import type { Asset } from "@ronda/contract";
import { ASSET_TYPE_LABELS, ASSETS_PATH } from "@ronda/domain";
import { RowTitle, SeverityTag, useLanguage, type Column } from "@ronda/ui";
import { useTexts } from "./texts";

/** What every table of a company's assets begins with. */
export function useLeadingAssetColumns(): Column<Asset>[] {
  const t = useTexts();
  const language = useLanguage();
  return [
    {
      id: "name",
      header: t("asset"),
      cell: (asset) => (
        <RowTitle
          title={asset.name}
          caption={ASSET_TYPE_LABELS[asset.asset_type][language]}
          to={`${ASSETS_PATH}/${asset._id}`}
        />
      ),
    },
    {
      id: "criticality",
      header: t("criticality"),
      cell: (asset) => <SeverityTag severity={asset.criticality} />,
    },
  ];
}
