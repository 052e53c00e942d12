import MenuItem from "@mui/material/MenuItem";
import Stack from "@mui/material/Stack";
import TextField from "@mui/material/TextField";
import type { Incident } from "@ronda/contract";
import {
  SEVERITY_BANDS,
  SEVERITY_LABELS,
  type SeverityBand,
} from "@ronda/domain";
import {
  DateTime,
  Fact,
  Facts,
  InlineError,
  PlainText,
  Section,
  useLanguage,
} from "@ronda/ui";
import { useEdit } from "../detail/use-edit";
import { useIncidentPeople } from "../endpoints";
import { useTexts } from "../texts";
import { useOverviewTexts } from "./texts";

export function DetailsCard({ incident }: { incident: Incident }) {
  const t = useTexts();
  const say = useOverviewTexts();

  return (
    <Section title={say("details")}>
      <Stack spacing={2}>
        {incident.allowed_actions.includes("respond") && (
          <>
            <SeveritySelect incident={incident} />
            <LeadSelect incident={incident} />
          </>
        )}
        <Facts>
          <Fact label={t("opened")}>
            <DateTime value={incident.created_at} />
          </Fact>
          {incident.closed_at && (
            <Fact label={t("closed")}>
              <DateTime value={incident.closed_at} />
            </Fact>
          )}
        </Facts>
      </Stack>
    </Section>
  );
}

function SeveritySelect({ incident }: { incident: Incident }) {
  const t = useTexts();
  const language = useLanguage();
  const [save] = useEdit(incident);

  return (
    <TextField
      select
      label={t("severity")}
      value={incident.severity}
      onChange={({ target }) =>
        save({ severity: target.value as SeverityBand })
      }
    >
      {SEVERITY_BANDS.toReversed().map((severity) => (
        <MenuItem key={severity} value={severity}>
          {SEVERITY_LABELS[severity][language]}
        </MenuItem>
      ))}
    </TextField>
  );
}

function LeadSelect({ incident }: { incident: Incident }) {
  const t = useTexts();
  const [save] = useEdit(incident);
  const query = useIncidentPeople({ params: { id: incident._id } });
  const { lead } = incident;
  const others = (query.currentData?.people ?? []).filter(
    ({ _id, role, can_respond }) =>
      role === "company" && can_respond && _id !== lead?._id,
  );

  return (
    <>
      <TextField
        select
        label={t("lead")}
        value={lead?._id ?? ""}
        onChange={({ target }) => save({ lead: target.value || null })}
        slotProps={{ select: { displayEmpty: true } }}
      >
        <MenuItem value="">{t("noLead")}</MenuItem>
        {(lead ? [lead, ...others] : others).map(({ _id, full_name }) => (
          <MenuItem key={_id} value={_id}>
            <PlainText lines={1}>{full_name}</PlainText>
          </MenuItem>
        ))}
      </TextField>
      {query.error && !query.currentData && (
        <InlineError onRetry={query.refetch} />
      )}
    </>
  );
}
