import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { Entity } from "@ronda/contract";
import { defang, incidentPath, shownEntity } from "@ronda/domain";
import {
  CopyButton,
  DateTime,
  Fact,
  Facts,
  Section,
  Snippet,
  useFormatNumber,
} from "@ronda/ui";
import { PhaseTag } from "@ronda/views";
import { SeverityLinks } from "./severity-links";
import { useTexts } from "./texts";

export function DetailsCard({ entity }: { entity: Entity }) {
  const t = useTexts();
  const format = useFormatNumber();
  const defanged = defang(entity);

  return (
    <Section title={t("details")}>
      <Box sx={{ mb: 2 }}>
        <Snippet text={shownEntity(entity)}>
          {defanged === entity.value ? (
            <CopyButton size="small" text={entity.value} />
          ) : (
            <>
              <CopyButton
                size="small"
                text={defanged}
                label={t("copyDefanged")}
              />
              <CopyButton
                size="small"
                text={entity.value}
                label={t("copyPlain")}
              />
            </>
          )}
        </Snippet>
      </Box>
      <Facts>
        <Fact label={t("alerts")}>{format(entity.alert_count)}</Fact>
        <Fact label={t("firstSeen")}>
          <DateTime value={entity.first_seen_at} />
        </Fact>
        <Fact label={t("lastSeen")}>
          <DateTime value={entity.last_seen_at} />
        </Fact>
      </Facts>
    </Section>
  );
}

export function IncidentsCard({ entity }: { entity: Entity }) {
  const t = useTexts();
  const { incidents, incident_count: total } = entity;
  const shown = incidents.length;

  return (
    <Section
      title={t("incidents")}
      description={shown < total && t("newestOf", { shown, total })}
    >
      {shown === 0 ? (
        <Typography variant="body2" color="textSecondary">
          {t("noIncidents")}
        </Typography>
      ) : (
        <Box sx={{ maxHeight: 280, overflowY: "auto" }}>
          <SeverityLinks
            rows={incidents}
            pathOf={(id) => incidentPath("company", id)}
            endOf={({ phase }) => <PhaseTag phase={phase} />}
          />
        </Box>
      )}
    </Section>
  );
}
