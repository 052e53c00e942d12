import Box from "@mui/material/Box";
import Typography from "@mui/material/Typography";
import type { PlaybookTask } from "@ronda/contract";
import { INCIDENT_PHASE_LABELS } from "@ronda/domain";
import { PlainText, Tag, useLanguage } from "@ronda/ui";
import { useTexts } from "./texts";

/** A playbook's tasks to read, folded until asked for. */
export function PlaybookOutline({ tasks }: { tasks: PlaybookTask[] }) {
  const t = useTexts();
  const language = useLanguage();

  return (
    <Box component="details" sx={{ mt: 0.5 }}>
      <Typography
        component="summary"
        variant="body2"
        color="primary"
        sx={{ width: "fit-content", py: 0.5, cursor: "pointer" }}
      >
        {t("tasks", { count: tasks.length })}
      </Typography>
      <Box component="ol" sx={{ m: 0, pl: 3.5, "& > li": { mt: 1 } }}>
        {tasks.map(({ phase, title, guidance }, index) => (
          <li key={index}>
            <PlainText>{title[language]}</PlainText>{" "}
            <Tag>{INCIDENT_PHASE_LABELS[phase][language]}</Tag>
            <Typography variant="body2" color="textSecondary">
              <PlainText>{guidance[language]}</PlainText>
            </Typography>
          </li>
        ))}
      </Box>
    </Box>
  );
}
