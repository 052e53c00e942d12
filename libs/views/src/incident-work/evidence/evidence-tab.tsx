import Add from "@mui/icons-material/AddRounded";
import Attachment from "@mui/icons-material/AttachFileRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Card from "@mui/material/Card";
import Stack from "@mui/material/Stack";
import Typography from "@mui/material/Typography";
import type { Incident } from "@ronda/contract";
import { EmptyState, QueryState, RowsSkeleton } from "@ronda/ui";
import { useState } from "react";
import { useEvidence } from "../endpoints";
import { RULED_LIST } from "../list-styles";
import { EvidenceRow } from "./evidence-row";
import { useTexts } from "./texts";
import { UploadDialog } from "./upload-dialog";

export function EvidenceTab({ incident }: { incident: Incident }) {
  const { _id: id } = incident;
  const t = useTexts();
  const query = useEvidence({ params: { id } });
  const [isAdding, setAdding] = useState(false);
  const mayAdd = incident.allowed_actions.includes("respond");

  return (
    <Stack spacing={2}>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          gap: 1.5,
        }}
      >
        <Typography
          variant="body2"
          color="textSecondary"
          sx={{ flex: "1 1 280px" }}
        >
          {t("caution")}
        </Typography>
        {mayAdd && (
          <Button
            variant="outlined"
            startIcon={<Add />}
            onClick={() => setAdding(true)}
          >
            {t("addEvidence")}
          </Button>
        )}
      </Box>
      <Card>
        <QueryState query={query} skeleton={<RowsSkeleton rows={3} />}>
          {({ evidence }) =>
            evidence.length > 0 ? (
              <Box component="ul" aria-label={t("evidence")} sx={RULED_LIST}>
                {evidence.map((file) => (
                  <EvidenceRow key={file._id} file={file} />
                ))}
              </Box>
            ) : (
              <EmptyState
                icon={<Attachment />}
                title={t("none")}
                description={mayAdd ? t("noneHint") : undefined}
              />
            )
          }
        </QueryState>
      </Card>
      {isAdding && (
        <UploadDialog incident={id} onClose={() => setAdding(false)} />
      )}
    </Stack>
  );
}
