import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Skeleton from "@mui/material/Skeleton";
import Typography from "@mui/material/Typography";
import { useUser } from "@ronda/auth";
import type { Program } from "@ronda/contract";
import { audienceOf, engagementEditorPath, isAdmin } from "@ronda/domain";
import { QueryState, Tag } from "@ronda/ui";
import { useState } from "react";
import { Link } from "react-router-dom";
import {
  StatusReason,
  useLacking,
} from "../../programs/managing/status-notice";
import {
  ActionDialog,
  useActionLabel,
  type EngagementAction,
} from "../actions/action-dialog";
import { GrantButton } from "../credit/grant-button";
import { MoneyLine } from "./money-line";
import { StageSteps } from "./stage-steps";
import { useTexts } from "./texts";
import { useStanding, type Standing } from "./use-standing";

/** For the company and staff: how far an assessment is, and whose turn it is. */
export function StandingCard({ program }: { program: Program }) {
  const t = useTexts();
  const { query, standing } = useStanding(program);

  return (
    <Card
      component="section"
      aria-label={t("standing")}
      sx={{ display: "grid", gap: 2, p: 2 }}
    >
      <StageSteps program={program} />
      <QueryState
        inline
        query={query}
        skeleton={<Skeleton variant="rounded" height={44} />}
      >
        {() => standing && <NextStep program={program} standing={standing} />}
      </QueryState>
    </Card>
  );
}

function NextStep({
  program,
  standing,
}: {
  program: Program;
  standing: Standing;
}) {
  const { engagement, situation, turn, main } = standing;
  const t = useTexts();
  const { role } = useUser();
  const audience = audienceOf(role);
  const labelOf = useActionLabel(program);
  const lacking = useLacking(program);
  const [asked, setAsked] = useState<EngagementAction>();
  const grants = situation === "shortOfCredit" && isAdmin(role);
  const isMine = turn === audience && Boolean(main ?? lacking ?? grants);
  const days = {
    days: program.duration_in_days ?? 0,
    balance: engagement.credit?.balance ?? 0,
  };

  return (
    <Box
      sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1.5 }}
    >
      <Box sx={{ flex: "1 1 320px", minWidth: 0 }}>
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            alignItems: "center",
            columnGap: 1,
          }}
        >
          <Typography variant="subtitle1" component="h2">
            {t(situation)}
          </Typography>
          {turn && (
            <Tag tone={isMine ? "warning" : "neutral"}>
              {t(isMine ? "yourTurn" : `turn_${turn}`)}
            </Tag>
          )}
        </Box>
        <StatusReason program={program} />
        <Typography variant="body2" color="textSecondary">
          {lacking ?? t(`${situation}Hint`, days)}
        </Typography>
        <MoneyLine engagement={engagement} />
      </Box>
      {lacking && audience !== "guardian" && (
        <Button
          component={Link}
          to={engagementEditorPath(audience, program._id)}
          variant="contained"
        >
          {t("finishDraft")}
        </Button>
      )}
      {grants && (
        <GrantButton companyId={program.company_id} variant="contained" />
      )}
      {main && (
        <Button variant="contained" onClick={() => setAsked(main)}>
          {labelOf(main)}
        </Button>
      )}
      {asked && (
        <ActionDialog
          action={asked}
          program={program}
          engagement={engagement}
          onClose={() => setAsked(undefined)}
        />
      )}
    </Box>
  );
}
