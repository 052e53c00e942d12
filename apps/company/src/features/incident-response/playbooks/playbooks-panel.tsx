import Add from "@mui/icons-material/AddRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import { QueryState, RowsSkeleton, Section } from "@ronda/ui";
import { RULED_LIST } from "@ronda/views";
import { useState } from "react";
import { usePlaybooks } from "./endpoints";
import { PlaybookDialog } from "./playbook-dialog";
import { PlaybookRow } from "./playbook-row";
import { useTexts } from "./texts";

export function PlaybooksPanel() {
  const t = useTexts();
  const query = usePlaybooks();
  const [isAdding, setAdding] = useState(false);

  return (
    <Section flush title={t("playbooks")} description={t("about")}>
      <QueryState query={query} skeleton={<RowsSkeleton rows={4} />}>
        {({ playbook: playbooks, allowed_actions: allowed }) => (
          <>
            <Box component="ul" sx={RULED_LIST}>
              {playbooks.map((playbook) => (
                <PlaybookRow key={playbook._id} playbook={playbook} />
              ))}
            </Box>
            {allowed.includes("create") && (
              <Box sx={{ p: 2, borderTop: 1, borderColor: "divider" }}>
                <Button
                  variant="contained"
                  startIcon={<Add />}
                  onClick={() => setAdding(true)}
                >
                  {t("new")}
                </Button>
              </Box>
            )}
          </>
        )}
      </QueryState>
      {isAdding && <PlaybookDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
