import Box from "@mui/material/Box";
import Button from "@mui/material/Button";

import Typography from "@mui/material/Typography";
import type { ChecklistItem } from "@ronda/contract";
import {
  CHECKLIST_STATUS_LABELS as LABELS,
  CHECKLIST_STATUSES,
  type ChecklistStatus,
} from "@ronda/domain";
import { ConfirmDialog, useIsPhone, useLanguage } from "@ronda/ui";
import { useState } from "react";
import { ActionBar } from "../../program-editor/action-bar";
import type { Marking } from "./item-row";
import { STATUS_KEYS } from "./keys";
import { StatusButtons } from "./status-buttons";
import { useTexts } from "./texts";

const BAR = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: "4px 14px",
  minHeight: 32,
  "& kbd": {
    display: "inline-block",
    minWidth: 20,
    mr: 0.5,
    border: 1,
    borderBottomWidth: 2,
    borderColor: "outline",
    borderRadius: 0.5,
    color: "text.primary",
    textAlign: "center",
  },
};

interface MarkingBarProps {
  selected: ChecklistItem[];
  onMark: Marking["mark"];
  onClear: () => void;
  /** Without it, nothing is left to do. */
  onNext?: () => void;
}

/** Stays in view: with the keys' legend, or the buttons for a selection. */
export function MarkingBar(props: MarkingBarProps) {
  const isBulk = props.selected.length > 0;
  if (useIsPhone() && !isBulk) return null;

  return (
    <ActionBar>
      <Box sx={BAR}>{isBulk ? <Bulk {...props} /> : <Legend {...props} />}</Box>
    </ActionBar>
  );
}

function Legend({ onNext }: MarkingBarProps) {
  const t = useTexts();
  const language = useLanguage();
  const legend = [
    { keys: ["j", "k"], meaning: t("move") },
    ...CHECKLIST_STATUSES.map((status) => ({
      keys: [STATUS_KEYS[status]],
      meaning: LABELS[status][language],
    })),
    { keys: ["e"], meaning: t("note") },
    { keys: ["x"], meaning: t("pick") },
  ];

  return (
    <>
      <Typography variant="caption">{t("keys")}</Typography>
      {legend.map(({ keys, meaning }) => (
        <Typography key={meaning} variant="caption" color="textSecondary">
          {keys.map((key) => (
            <kbd key={key}>{key.toUpperCase()}</kbd>
          ))}
          {meaning}
        </Typography>
      ))}
      <Button
        size="small"
        variant="contained"
        disabled={!onNext}
        onClick={onNext}
        sx={{ ml: "auto" }}
      >
        {t("next")}
      </Button>
    </>
  );
}

function Bulk({ selected, onMark, onClear }: MarkingBarProps) {
  const t = useTexts();
  const language = useLanguage();
  const [asked, setAsked] = useState<ChecklistStatus>();
  const overwritten = (by: ChecklistStatus) =>
    selected.filter(({ status }) => status !== "to_do" && status !== by).length;

  function mark(status: ChecklistStatus) {
    onMark(
      selected.map(({ number }) => number),
      status,
    );
    onClear();
  }

  return (
    <>
      <Box role="status" sx={{ fontWeight: 550 }}>
        {t("selected", { count: selected.length })}
      </Box>
      <Button size="small" onClick={onClear} sx={{ mr: "auto" }}>
        {t("clear")}
      </Button>
      <StatusButtons
        label={t("markAs")}
        onChoose={(status) => (overwritten(status) ? setAsked : mark)(status)}
      />
      {asked && (
        <ConfirmDialog
          open
          title={t("remarkTitle")}
          description={t("remark", {
            count: overwritten(asked),
            status: LABELS[asked][language],
          })}
          confirmLabel={t("remarkConfirm")}
          onConfirm={() => mark(asked)}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
