import Box from "@mui/material/Box";
import Divider from "@mui/material/Divider";
import Link from "@mui/material/Link";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import { useCan } from "@ronda/auth";
import type { Entity } from "@ronda/contract";
import { ASSET_TYPE_LABELS, ASSETS_PATH, SEVERITY_LABELS } from "@ronda/domain";
import { PlainText, Section, useLanguage } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { OpenFindings, OpenVulnerabilities } from "./open-on-asset";
import { useTexts } from "./texts";

export function AssetsCard(props: { assets: NonNullable<Entity["assets"]> }) {
  const t = useTexts();
  const language = useLanguage();
  const can = useCan();

  return (
    <Section title={t("assets")}>
      {props.assets.length === 0 && (
        <Typography variant="body2" color="textSecondary">
          {t("noAssets")}
        </Typography>
      )}
      <Stack spacing={2} divider={<Divider />}>
        {props.assets.map(({ _id, name, asset_type, criticality }) => (
          <div key={_id}>
            <Typography variant="subtitle1" component="h3">
              <Link component={RouterLink} to={`${ASSETS_PATH}/${_id}`}>
                <PlainText>{name}</PlainText>
              </Link>
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {ASSET_TYPE_LABELS[asset_type][language]} · {t("criticality")}:{" "}
              {SEVERITY_LABELS[criticality][language]}
            </Typography>
            <Box
              sx={{
                display: "grid",
                gridTemplateColumns: { md: "1fr 1fr" },
                columnGap: 6,
              }}
            >
              {can("finding:read") && <OpenFindings asset={_id} />}
              {can("scan:read") && <OpenVulnerabilities asset={_id} />}
            </Box>
          </div>
        ))}
      </Stack>
    </Section>
  );
}
