import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { BreachNotice } from "@ronda/contract";
import { NOTICE_STATE_LABELS } from "@ronda/domain";
import { DateTime, PlainText, Tag, useLanguage } from "@ronda/ui";
import { Countdown } from "../countdown";
import { useTexts } from "../texts";
import { LetterButton } from "./letter-button";
import { NoticeButtons } from "./notice-buttons";

const TONES = {
  unsent: "neutral",
  sent: "success",
  on_time: "success",
  late: "error",
} as const;

const LINE = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: 1,
};

export function NoticeRow(props: { notice: BreachNotice; reference: string }) {
  const { name, state, hours, known_at, due_at, sent_at, channel } =
    props.notice;
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box
      component="li"
      sx={{ ...LINE, p: 2, "& + &": { borderTop: 1, borderColor: "divider" } }}
    >
      <Box sx={{ flex: "1 1 300px", minWidth: 0 }}>
        <Box sx={{ ...LINE, mb: 0.5 }}>
          <Typography variant="subtitle1" component="h3">
            <PlainText>{name[language]}</PlainText>
          </Typography>
          {due_at && !sent_at ? (
            <Countdown dueAt={due_at} />
          ) : (
            <Tag tone={TONES[state]}>
              {NOTICE_STATE_LABELS[state][language]}
            </Tag>
          )}
        </Box>
        <Typography variant="body2" color="textSecondary">
          {due_at && hours ? (
            <>
              {t("due")} <DateTime value={due_at} /> ·{" "}
              {t("hours", { count: hours })} <DateTime value={known_at} />
            </>
          ) : (
            t("publicHint")
          )}
        </Typography>
        {sent_at && (
          <Typography variant="body2">
            {t("sentAt")} <DateTime value={sent_at} /> ·{" "}
            <PlainText>{channel ?? ""}</PlainText>
          </Typography>
        )}
      </Box>
      <Box sx={LINE}>
        <LetterButton {...props} />
        <NoticeButtons notice={props.notice} />
      </Box>
    </Box>
  );
}
