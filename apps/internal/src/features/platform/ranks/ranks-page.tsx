import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { QueryState, Section } from "@ronda/ui";
import { useState } from "react";
import { useRanks } from "../endpoints";
import { PlatformPage } from "../platform-page";
import { RankEditor } from "./rank-editor";
import { RankTable } from "./rank-table";
import { useTexts } from "./texts";

export function RanksPage() {
  const t = useTexts();
  const [isEditing, setEditing] = useState(false);
  const editButton = (
    <Button variant="outlined" onClick={() => setEditing(true)}>
      {t("edit")}
    </Button>
  );

  return (
    <PlatformPage tab="ranks" subtitle={t("subtitle")}>
      <QueryState query={useRanks()}>
        {({ rank, allowed_actions }) => (
          <Box sx={{ maxWidth: 760 }}>
            {isEditing ? (
              <Section title={t("ranks")} description={t("editRule")}>
                <RankEditor ranks={rank} onDone={() => setEditing(false)} />
              </Section>
            ) : (
              <Section
                flush
                title={t("ranks")}
                description={t("rule")}
                actions={allowed_actions.includes("edit") && editButton}
              >
                <RankTable ranks={rank} />
              </Section>
            )}
          </Box>
        )}
      </QueryState>
    </PlatformPage>
  );
}
