import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { guardianPath } from "@ronda/domain";
import {
  DateTime,
  QueryState,
  RowsSkeleton,
  RowTitle,
  Section,
  UserAvatar,
} from "@ronda/ui";
import { ViewAll } from "@ronda/views";
import { useKycQueueHead } from "../../accounts/endpoints";
import { KYC_QUEUE_PATH } from "../../accounts/paths";
import { useTexts } from "./texts";

const ROW = {
  position: "relative",
  display: "flex",
  alignItems: "center",
  justifyContent: "space-between",
  gap: 2,
  mx: -1,
  p: 1,
  borderRadius: 0.75,
  "&:hover": { bgcolor: "action.hover" },
};

export function KycSection() {
  const t = useTexts();
  const queue = useKycQueueHead();
  const count = queue.data?.count;

  return (
    <Section
      title={t("kyc")}
      description={count ? t("kycWaiting", { count }) : undefined}
      actions={<ViewAll to={KYC_QUEUE_PATH} title={t("kyc")} />}
    >
      <QueryState inline query={queue} skeleton={<RowsSkeleton rows={2} />}>
        {({ userguardian: rows }) =>
          rows.length === 0 ? (
            <Typography variant="body2" color="textSecondary">
              {t("noKyc")}
            </Typography>
          ) : (
            rows.map(({ _id, full_name, photo, kyc_submitted_at }) => (
              <Box key={_id} sx={ROW}>
                <RowTitle
                  title={full_name}
                  to={guardianPath(_id)}
                  picture={
                    <UserAvatar name={full_name} src={photo} size={24} />
                  }
                />
                {kyc_submitted_at && (
                  <Typography variant="caption" color="textSecondary">
                    <DateTime value={kyc_submitted_at} format="relative" />
                  </Typography>
                )}
              </Box>
            ))
          )
        }
      </QueryState>
    </Section>
  );
}
