import Alert from "@mui/material/Alert";
import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import TextField from "@mui/material/TextField";
import { useUser } from "@ronda/auth";
import { referralPath } from "@ronda/domain";
import { CopyButton, QueryState, Section, useFormatNumber } from "@ronda/ui";
import { usePortalOrigin } from "@ronda/views";
import { useConfig } from "./endpoints";
import { ReferralTable } from "./referral-table";
import { useTexts } from "./texts";

export function ReferralPanel() {
  const t = useTexts();
  const formatNumber = useFormatNumber();
  const config = useConfig();
  const link =
    usePortalOrigin("guardian") + referralPath(useUser().username ?? "");

  return (
    <>
      <Section
        title={t("title")}
        description={
          <QueryState query={config} skeleton={<Skeleton width="70%" />} inline>
            {({ referral_points: count }) =>
              count > 0
                ? t("earns", { count, points: formatNumber(count) })
                : t("earnsNothing")
            }
          </QueryState>
        }
      >
        {config.data?.is_guardian_sign_up_open === false && (
          <Alert severity="warning" sx={{ mb: 2 }}>
            {t("closed")}
          </Alert>
        )}
        <Box
          sx={{ display: "flex", flexWrap: "wrap", alignItems: "end", gap: 1 }}
        >
          <TextField
            label={t("link")}
            value={link}
            onFocus={({ target }) => target.select()}
            slotProps={{ input: { readOnly: true } }}
            sx={{ flex: "1 1 280px" }}
          />
          <CopyButton text={link} label={t("copy")} variant="contained" />
        </Box>
      </Section>
      <ReferralTable />
    </>
  );
}
