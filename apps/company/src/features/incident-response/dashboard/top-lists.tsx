import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import { ENTITY_TYPE_LABELS } from "@ronda/domain";
import {
  PlainText,
  QueryState,
  RowsSkeleton,
  Section,
  SideBySide,
  Tag,
  useLanguage,
} from "@ronda/ui";
import { CountLink, EntityValue } from "@ronda/views";
import { EACH_MINUTE, useTopEntities } from "./endpoints";
import type { FiguresProps } from "./period";
import { useTexts } from "./texts";

export function TopLists({ period, query }: FiguresProps) {
  const t = useTexts();
  const language = useLanguage();
  const topEntities = useTopEntities({ query: period.query }, EACH_MINUTE);
  const skeleton = <RowsSkeleton rows={3} />;
  const none = <Typography color="textSecondary">{t("none")}</Typography>;

  return (
    <SideBySide>
      <Section title={t("topEntities")} description={t("byAlerts")}>
        <QueryState inline query={topEntities} skeleton={skeleton}>
          {({ entities }) =>
            entities.length === 0
              ? none
              : entities.map((entity) => (
                  <CountLink
                    key={entity._id}
                    to={period.alertsPath({ entity: [entity._id] })}
                    count={entity.alerts}
                  >
                    <Box
                      sx={{
                        display: "flex",
                        alignItems: "center",
                        gap: 1,
                        minWidth: 0,
                      }}
                    >
                      <EntityValue entity={entity} lines={1} />
                      <Tag>{ENTITY_TYPE_LABELS[entity.type][language]}</Tag>
                    </Box>
                  </CountLink>
                ))
          }
        </QueryState>
      </Section>
      <Section title={t("topSources")} description={t("byAlerts")}>
        <QueryState inline query={query} skeleton={skeleton}>
          {({ sources }) =>
            sources.length === 0
              ? none
              : sources.map(({ _id, name, alerts }) => (
                  <CountLink
                    key={_id}
                    to={period.alertsPath({ source: [_id] })}
                    count={alerts}
                  >
                    <PlainText lines={1}>{name}</PlainText>
                  </CountLink>
                ))
          }
        </QueryState>
      </Section>
    </SideBySide>
  );
}
