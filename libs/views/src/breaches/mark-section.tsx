import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import {
  markBreach,
  moveBreach,
  withdrawBreach,
  type Breach,
  type Incident,
} from "@ronda/contract";
import { DateTime, Section } from "@ronda/ui";
import { CommandButton } from "./command-button";
import { useMark, useMove, useWithdraw } from "./endpoints";
import { KnownAtField, ReasonField, toTheMinute } from "./fields";
import { AddPublicButton, AddRegulatorButton } from "./notices/add-buttons";
import { useTexts } from "./texts";

interface MarkProps {
  incident: Incident;
  breach: Breach;
}

export function MarkSection(props: MarkProps) {
  const { known_at } = props.breach;
  const t = useTexts();

  return (
    <Section title={t(known_at ? "breach" : "notABreach")}>
      <Stack spacing={1.5} useFlexGap sx={{ maxWidth: 760 }}>
        {known_at ? (
          <Typography variant="subtitle1" component="p">
            {t("knownSince")} <DateTime value={known_at} />
          </Typography>
        ) : (
          <Typography>{t("definition")}</Typography>
        )}
        <Typography variant="body2" color="textSecondary">
          {t("duty")} {t("notAdvice")}
        </Typography>
        <Box
          sx={{
            display: "flex",
            flexWrap: "wrap",
            gap: 1,
            "&:empty": { display: "none" },
          }}
        >
          <MarkButtons {...props} />
          <AddRegulatorButton {...props} />
          <AddPublicButton {...props} />
        </Box>
      </Stack>
    </Section>
  );
}

function MarkButtons({ incident, breach }: MarkProps) {
  const { known_at, allowed_actions: allowed } = breach;
  const t = useTexts();
  const params = { id: incident._id };
  const [mark] = useMark();
  const [move] = useMove();
  const [withdraw] = useWithdraw();

  return (
    <>
      {allowed.includes("mark") && (
        <CommandButton
          variant="contained"
          label={t("mark")}
          description={t("duty")}
          confirmLabel={t("start")}
          schema={markBreach.body}
          defaults={() => ({ known_at: toTheMinute(incident.created_at) })}
          send={(body) => mark({ params, body })}
        >
          <KnownAtField isFirst />
        </CommandButton>
      )}
      {allowed.includes("move") && (
        <CommandButton
          label={t("move")}
          description={t("moveHint")}
          confirmLabel={t("save")}
          schema={moveBreach.body}
          defaults={() => ({ known_at: known_at ?? "", reason: "" })}
          send={(body) => move({ params, body })}
        >
          <KnownAtField />
          <ReasonField />
        </CommandButton>
      )}
      {allowed.includes("withdraw") && (
        <CommandButton
          destructive
          label={t("withdraw")}
          description={t("withdrawHint")}
          schema={withdrawBreach.body}
          defaults={() => ({ reason: "" })}
          send={(body) => withdraw({ params, body })}
        >
          <ReasonField />
        </CommandButton>
      )}
    </>
  );
}
