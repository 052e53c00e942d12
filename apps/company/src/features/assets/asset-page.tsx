import Box from "@mui/material/Box";
import { ASSET_TYPE_LABELS, ASSETS_PATH } from "@ronda/domain";
import { Page, QueryPage, useLanguage } from "@ronda/ui";
import { useParams } from "react-router-dom";
import { AssetActions } from "./asset-actions";
import { DetailsCard, ProgramsCard } from "./asset-cards";
import { AssetReports } from "./asset-reports";
import { useAsset } from "./endpoints";
import { useTexts } from "./texts";

export function AssetPage() {
  const t = useTexts();
  const language = useLanguage();
  const { id = "" } = useParams();
  const query = useAsset({ params: { id } });
  const back = { to: ASSETS_PATH, label: t("assets") };

  return (
    <QueryPage title={t("asset")} back={back} query={query}>
      {({ asset }) => (
        <Page
          title={asset.name}
          overline={ASSET_TYPE_LABELS[asset.asset_type][language]}
          back={back}
          actions={<AssetActions asset={asset} />}
        >
          <Box
            sx={{
              display: "grid",
              gridTemplateColumns: { md: "1fr 1fr" },
              gap: 2,
            }}
          >
            <DetailsCard asset={asset} />
            <ProgramsCard asset={asset} />
          </Box>
          <AssetReports id={asset._id} />
        </Page>
      )}
    </QueryPage>
  );
}
