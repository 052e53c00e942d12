import Typography from "@mui/material/Typography";
import type { Alert, AlertDetail } from "@ronda/contract";
import {
  ALERT_CATEGORY_LABELS,
  ALERT_FORMAT_LABELS,
  ENTITY_TYPE_LABELS,
} from "@ronda/domain";
import {
  DateTime,
  Fact,
  Facts,
  PlainText,
  Section,
  useFormatNumber,
  useLanguage,
} from "@ronda/ui";
import { EntityLink } from "../../entities/entity-value";
import { useTexts } from "../texts";

export function FactsCard({ alert }: { alert: Alert }) {
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const texts = [
    [t("rule"), alert.rule],
    [t("category"), ALERT_CATEGORY_LABELS[alert.category][language]],
    [t("source"), alert.source.name],
    [t("format"), ALERT_FORMAT_LABELS[alert.format][language]],
    [t("events"), formatNumber(alert.count)],
  ] as const;
  const times = [
    [t("firstSeen"), alert.first_seen_at],
    [t("lastSeen"), alert.last_seen_at],
    [t("arrived"), alert.created_at],
    [t("firstAction"), alert.acknowledged_at],
  ] as const;

  return (
    <Section title={t("details")}>
      <Facts>
        {texts.map(([label, text]) => (
          <Fact key={label} label={label}>
            <PlainText>{text}</PlainText>
          </Fact>
        ))}
        {times.map(
          ([label, time]) =>
            time && (
              <Fact key={label} label={label}>
                <DateTime value={time} />
              </Fact>
            ),
        )}
      </Facts>
    </Section>
  );
}

export function EntitiesCard({ alert }: { alert: AlertDetail }) {
  const { entities, entity_count: total } = alert;
  const t = useTexts();
  const language = useLanguage();
  const formatNumber = useFormatNumber();
  const shown = entities.length;

  return (
    <Section
      title={t("entities")}
      description={
        shown < total &&
        t("someEntities", { shown, total: formatNumber(total) })
      }
    >
      {total ? (
        <Facts>
          {entities.map((entity) => (
            <Fact
              key={entity._id}
              label={ENTITY_TYPE_LABELS[entity.type][language]}
            >
              <EntityLink entity={entity} lines={3} />
            </Fact>
          ))}
        </Facts>
      ) : (
        <Typography variant="body2" color="textSecondary">
          {t("noEntities")}
        </Typography>
      )}
    </Section>
  );
}
