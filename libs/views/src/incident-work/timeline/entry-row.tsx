import Box from "@mui/material/Box";
import Link from "@mui/material/Link";
import Typography from "@mui/material/Typography";
import type { IncidentEntry } from "@ronda/contract";
import { alertPath } from "@ronda/domain";
import { DateTime, PlainText, Tag, useLanguage } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useReader } from "../../vulnerabilities/use-reader";
import { FinePrint } from "../fine-print";
import { Note } from "../note";
import { Sha256 } from "../sha256";
import { EventActions } from "./event-actions";
import { KindMark } from "./kind-mark";
import { useTexts } from "./texts";

export type Order = "occurred_at" | "recorded_at";

const ROW = {
  display: "grid",
  gridTemplateColumns: "auto auto minmax(0, 1fr) auto",
  alignItems: "start",
  columnGap: { xs: 1, sm: 1.5 },
  pl: 2,
  pr: 1,
  py: 1,
};

export function EntryRow(props: { entry: IncidentEntry; order: Order }) {
  const { entry, order } = props;
  const { kind, actor, struck } = entry;
  const t = useTexts();
  const language = useLanguage();
  const other = order === "occurred_at" ? "recorded_at" : "occurred_at";

  return (
    <Box component="li" sx={ROW}>
      <Typography
        component="time"
        dateTime={entry[order]}
        variant="caption"
        color="textSecondary"
        sx={{ lineHeight: "22px", fontVariantNumeric: "tabular-nums" }}
      >
        {new Date(entry[order]).toLocaleTimeString(language, {
          hourCycle: "h23",
        })}
      </Typography>
      <KindMark kind={kind} />
      <div>
        <Typography
          color={struck ? "textSecondary" : "textPrimary"}
          sx={{ fontWeight: kind === "event" && !struck ? 550 : undefined }}
        >
          <Wording entry={entry} />
        </Typography>
        <Note text={entry.note} />
        {entry.sha256 && <Sha256 value={entry.sha256} />}
        <FinePrint>
          {entry.is_correction && <Tag>{t("correction")}</Tag>}
          {actor && <PlainText>{actor.full_name}</PlainText>}
          {entry[other] !== entry[order] && (
            <span>
              {t(other === "recorded_at" ? "recordedAt" : "happenedAt")}{" "}
              <DateTime value={entry[other]} />
            </span>
          )}
          {struck && (
            <span>
              <PlainText>
                {t(struck.reason ? "struckBy" : "correctedBy", {
                  name: struck.by?.full_name ?? "",
                })}
              </PlainText>
              , <DateTime value={struck.at} />
            </span>
          )}
        </FinePrint>
        <Note text={struck?.reason ?? null} />
      </div>
      {kind === "event" && <EventActions event={entry} />}
    </Box>
  );
}

function Wording({ entry }: { entry: IncidentEntry }) {
  const words = <PlainText>{entry.wording[useLanguage()]}</PlainText>;
  // Staff's portal has no page for an alert.
  const hasPage = useReader() === "company" && entry.kind === "alert";

  if (entry.struck) return <s>{words}</s>;
  if (!hasPage) return words;
  return (
    <Link component={RouterLink} to={alertPath(entry._id)}>
      {words}
    </Link>
  );
}
