import Done from "@mui/icons-material/CheckCircleRounded";
import ToDo from "@mui/icons-material/RadioButtonUncheckedRounded";
import Box from "@mui/material/Box";
import Button from "@mui/material/Button";
import Typography from "@mui/material/Typography";
import { Section } from "@ronda/ui";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { useTexts } from "./texts";

export interface NextStep {
  title: string;
  why: string;
  isDone: boolean;
  /** The page where it is done, if there is one. */
  link?: { to: string; label: string };
}

interface StepListProps {
  title: string;
  /** Follows the count of those done. */
  hint?: string;
  steps: NextStep[];
  actions?: ReactNode;
}

/** A checklist, shown until every step is done. */
export function StepList({ title, hint, steps, actions }: StepListProps) {
  const t = useTexts();
  const done = steps.filter((step) => step.isDone).length;
  if (done === steps.length) return null;

  return (
    <Section
      flush
      title={title}
      description={[t("progress", { done, total: steps.length }), hint]
        .filter(Boolean)
        .join(" · ")}
      actions={actions}
    >
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: "none" }}>
        {steps.map((step) => (
          <StepRow key={step.title} {...step} />
        ))}
      </Box>
    </Section>
  );
}

function StepRow({ title, why, isDone, link }: NextStep) {
  const t = useTexts();

  return (
    <Box
      component="li"
      sx={{
        display: "grid",
        gridTemplateColumns: { xs: "auto 1fr", sm: "auto 1fr auto" },
        gap: "8px 12px",
        px: 2,
        py: 1.5,
        "& + &": { borderTop: 1, borderColor: "divider" },
      }}
    >
      {isDone ? (
        <Done titleAccess={t("done")} color="success" fontSize="small" />
      ) : (
        <ToDo titleAccess={t("toDo")} color="disabled" fontSize="small" />
      )}
      <div>
        <Typography
          variant="subtitle2"
          component="h3"
          color={isDone ? "textSecondary" : "textPrimary"}
        >
          {title}
        </Typography>
        {!isDone && (
          <Typography variant="body2" color="textSecondary">
            {why}
          </Typography>
        )}
      </div>
      {!isDone && link && (
        <Button
          component={Link}
          to={link.to}
          variant="outlined"
          size="small"
          sx={{ gridColumn: { xs: 2, sm: 3 }, placeSelf: "center start" }}
        >
          {link.label}
        </Button>
      )}
    </Box>
  );
}
