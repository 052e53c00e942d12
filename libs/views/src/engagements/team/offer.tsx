import Box from "@mui/material/Box";
import Skeleton from "@mui/material/Skeleton";
import type { Engagement, Program } from "@ronda/contract";
import { QueryState } from "@ronda/ui";
import { Invitation } from "../../programs/detail/invitation";
import { ScheduleCard } from "../../programs/detail/schedule-card";
import { useEngagement } from "../use-engagement";
import { OwnFee, useOwnFee } from "./own-fee";
import { useTexts } from "./texts";

interface OfferProps {
  program: Program;
  onRejected: () => void;
}

/** An invitation to an assessment, which cannot be answered before its fee is shown. */
export function Offer(props: OfferProps) {
  return (
    <QueryState
      query={useEngagement(props.program)}
      skeleton={<Skeleton variant="rounded" height={280} />}
    >
      {({ engagement }) => <LoadedOffer {...props} engagement={engagement} />}
    </QueryState>
  );
}

function LoadedOffer({
  engagement,
  ...props
}: OfferProps & { engagement: Engagement }) {
  const t = useTexts();

  return (
    <>
      <Invitation {...props} fee={useOwnFee(engagement)} />
      <Box
        sx={{
          display: "grid",
          gap: 2,
          gridTemplateColumns: { md: "1fr 1fr" },
          mt: -1,
        }}
      >
        <OwnFee engagement={engagement} />
        <ScheduleCard program={props.program} title={t("schedule")} />
      </Box>
    </>
  );
}
