import Note from "@mui/material/Alert";
import NoteTitle from "@mui/material/AlertTitle";
import Link from "@mui/material/Link";
import type { Alert, AlertDetail } from "@ronda/contract";
import { incidentPath } from "@ronda/domain";
import { formatDateTime, PlainText, useLanguage, WithAside } from "@ronda/ui";
import { Link as RouterLink } from "react-router-dom";
import { useReader } from "../../vulnerabilities/use-reader";
import { useTexts } from "../texts";
import { EntitiesCard, FactsCard } from "./cards";
import { EventsCard } from "./events-card";

export function AlertBody({ alert }: { alert: AlertDetail }) {
  return (
    <WithAside
      aside={
        <>
          <FactsCard alert={alert} />
          <EntitiesCard alert={alert} />
        </>
      }
    >
      <Handling alert={alert} />
      <EventsCard key={alert._id} alert={alert} />
    </WithAside>
  );
}

function Handling({ alert }: { alert: Alert }) {
  const { status, handler, handled_at, dismiss_reason, incident } = alert;
  const t = useTexts();
  const language = useLanguage();
  const reader = useReader();
  if (status === "new" || !handler || !handled_at) return null;
  const when = formatDateTime(new Date(handled_at), language);

  return (
    <Note severity="info" role="note">
      <NoteTitle sx={{ "&:last-child": { mb: 0 } }}>
        <PlainText>{`${t(`${status}By`, { name: handler.name })} · ${when}`}</PlainText>
      </NoteTitle>
      {dismiss_reason && <PlainText>{dismiss_reason}</PlainText>}
      {incident && (
        <Link
          component={RouterLink}
          to={incidentPath(reader, incident._id)}
          color="inherit"
          underline="always"
        >
          <PlainText>{`${incident.title} · ${incident.reference}`}</PlainText>
        </Link>
      )}
    </Note>
  );
}
