import Box from "@mui/material/Box";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import type { Finding } from "@ronda/contract";
import { FindingActions } from "./actions/finding-actions";
import { Activity } from "./activity/activity";
import { DetailsCard } from "./summary/details-card";
import { LifeSteps } from "./summary/life-steps";
import { NextStep } from "./summary/next-step";
import { RewardCard } from "./summary/reward-card";
import { WriteUp } from "./write-up";

interface FindingBodyProps {
  finding: Finding;
  onChanged: (finding: Finding) => void;
}

// It is laid out by its own width, which beside the queue is not the window's.
const MEDIUM = "@container (min-width: 600px)";
const WIDE = "@container (min-width: 880px)";

/** Key it by the finding, so that nothing typed for one is sent to another. */
export function FindingBody({ finding, onChanged }: FindingBodyProps) {
  return (
    <Stack spacing={2} sx={{ containerType: "inline-size" }}>
      <Card sx={{ display: "grid", gap: 2, p: 2 }}>
        <LifeSteps finding={finding} />
        <FindingActions finding={finding} onChanged={onChanged}>
          <NextStep finding={finding} />
        </FindingActions>
      </Card>
      <Box
        sx={{
          display: "grid",
          gap: 2,
          gridTemplateColumns: "minmax(0, 1fr)",
          [WIDE]: {
            gridTemplateColumns: "minmax(0, 1fr) 320px",
            alignItems: "start",
          },
        }}
      >
        <Box
          sx={{
            display: "grid",
            gap: 2,
            [MEDIUM]: { gridTemplateColumns: "minmax(0, 2fr) minmax(0, 3fr)" },
            [WIDE]: { gridTemplateColumns: "minmax(0, 1fr)", order: 1 },
          }}
        >
          <RewardCard finding={finding} />
          <DetailsCard finding={finding} />
        </Box>
        <Stack spacing={2}>
          <WriteUp finding={finding} />
          {finding.status !== "draft" && <Activity finding={finding} />}
        </Stack>
      </Box>
    </Stack>
  );
}
