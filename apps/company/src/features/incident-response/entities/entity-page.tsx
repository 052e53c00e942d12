import Box from "@mui/material/Box";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { Entity } from "@ronda/contract";
import { ENTITIES_PATH, ENTITY_TYPE_LABELS, shownEntity } from "@ronda/domain";
import { Page, QueryPage, useLanguage } from "@ronda/ui";
import { AlertTable } from "@ronda/views";
import { useParams } from "react-router-dom";
import { AssetsCard } from "./assets-card";
import { useEntity } from "./endpoints";
import { DetailsCard, IncidentsCard } from "./entity-cards";
import { useTexts } from "./texts";

const TITLE_LENGTH = 80;

export function EntityPage() {
  const t = useTexts();
  const language = useLanguage();
  const { id = "" } = useParams();
  const query = useEntity({ params: { id } });
  const back = { to: ENTITIES_PATH, label: t("entities") };

  return (
    <QueryPage title={t("entity")} back={back} query={query}>
      {({ entity }) => (
        <Page
          title={titleOf(entity)}
          overline={ENTITY_TYPE_LABELS[entity.type][language]}
          back={back}
        >
          <Box
            sx={{
              display: "grid",
              gridTemplateColumns: { md: "1fr 1fr" },
              gap: 2,
            }}
          >
            <DetailsCard entity={entity} />
            <IncidentsCard entity={entity} />
          </Box>
          {entity.assets && <AssetsCard assets={entity.assets} />}
          <Stack component="section" spacing={2} useFlexGap>
            <Typography variant="h2">{t("alerts")}</Typography>
            <AlertTable scope={{ entity: id }} />
          </Stack>
        </Page>
      )}
    </QueryPage>
  );
}

function titleOf(entity: Entity): string {
  const characters = [...shownEntity(entity)];
  const rest = characters.length > TITLE_LENGTH ? "…" : "";
  return characters.slice(0, TITLE_LENGTH).join("") + rest;
}
