import { useCan } from "@ronda/auth";
import type { Asset } from "@ronda/contract";
import { NoValue, PlainText, type Column } from "@ronda/ui";
import { TagList, useLeadingAssetColumns } from "@ronda/views";
import { OpenFindings } from "./open-findings";
import { useTexts } from "./texts";

export function useAssetColumns(): Column<Asset>[] {
  const t = useTexts();
  const seesFindings = useCan()("finding:read");

  const columns: Column<Asset>[] = [
    ...useLeadingAssetColumns(),
    {
      id: "owner",
      header: t("owner"),
      minWidth: 170,
      cell: ({ owner }) =>
        owner ? <PlainText lines={2}>{owner}</PlainText> : <NoValue />,
    },
    {
      id: "tags",
      header: t("tags"),
      minWidth: 220,
      showFrom: "lg",
      cell: (asset) => <TagList tags={asset.tags} most={3} />,
    },
    {
      id: "programs",
      header: t("programs"),
      align: "right",
      cell: (asset) => asset.programs.length || <NoValue />,
    },
    {
      id: "open_findings",
      header: t("openFindings"),
      align: "right",
      cell: (asset) => <OpenFindings {...asset.findings} />,
    },
  ];
  return columns.filter(({ id }) => seesFindings || id !== "open_findings");
}
