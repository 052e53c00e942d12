import Box from "@mui/material/Box";
import Checkbox from "@mui/material/Checkbox";
import Link from "@mui/material/Link";
import type { ChecklistItem } from "@ronda/contract";
import {
  CHECKLIST_STATUS_LABELS,
  visibleText,
  type ChecklistStatus,
} from "@ronda/domain";
import { DateTime, MONO_FONT, PlainText, Tag, useLanguage } from "@ronda/ui";
import { memo, type KeyboardEvent } from "react";
import { Objectives } from "../objectives";
import { STATUS_TONES } from "../status-tones";
import { FindingLinks, StartFindingButton } from "./item-findings";
import { pressKey } from "./keys";
import { StatusButtons } from "./status-buttons";
import { useTexts } from "./texts";

export interface Marking {
  mark: (numbers: number[], status: ChecklistStatus) => void;
  select: (numbers: number[], isSelected: boolean) => void;
  note: (item: ChecklistItem) => void;
  startFinding: (item: ChecklistItem) => Promise<void>;
}

interface ItemRowProps {
  item: ChecklistItem;
  programId: string;
  isSelected: boolean;
  /** Without it, the row is only read. */
  marking?: Marking;
}

const ROW = {
  display: "flex",
  alignItems: "start",
  gap: 1,
  px: 2,
  py: 1.25,
  borderTop: 1,
  borderColor: "divider",
  // Clear of the top bar and the marking bar.
  scrollMarginBlock: 110,
  "&[data-item]:focus-within": { bgcolor: "background.subtle" },
  "&:focus": {
    outline: "2px solid",
    outlineColor: "primary.main",
    outlineOffset: -2,
  },
};
const BODY = {
  display: "flex",
  flexWrap: "wrap",
  gap: "8px 16px",
  flex: 1,
  minWidth: 0,
};
const TEXT = {
  display: "grid",
  alignContent: "start",
  gap: 0.5,
  flex: "1 1 320px",
  minWidth: 0,
};
const CODE = {
  fontFamily: MONO_FONT,
  fontSize: 11.5,
  fontWeight: 400,
  color: "text.secondary",
  display: "inline-block",
};
const NOTE = {
  mt: 0.25,
  pl: 1.25,
  borderLeft: 2,
  borderColor: "outline",
  typography: "body2",
};
const LINE = {
  display: "flex",
  flexWrap: "wrap",
  alignItems: "center",
  gap: "4px 12px",
  typography: "caption",
  color: "text.secondary",
  "&:empty": { display: "none" },
};
const SIDE = {
  display: "grid",
  alignContent: "start",
  justifyItems: { xs: "start", sm: "end" },
  gap: 0.5,
  maxWidth: 300,
};

export const ItemRow = memo(function ItemRow(props: ItemRowProps) {
  const { item, programId, isSelected, marking } = props;
  const { number, status, note } = item;
  const t = useTexts();
  const language = useLanguage();
  const name = visibleText(item.name);
  const mark = (chosen: ChecklistStatus) => marking?.mark([number], chosen);
  const select = () => marking?.select([number], !isSelected);
  const writeNote = () => marking?.note(item);
  const keyboard = marking && {
    "data-item": number,
    tabIndex: -1,
    onKeyDown: (event: KeyboardEvent<HTMLElement>) =>
      pressKey(event, { mark, select, note: writeNote }),
  };

  return (
    <Box component="li" aria-label={name} sx={ROW} {...keyboard}>
      {marking && (
        <Checkbox
          size="small"
          checked={isSelected}
          onChange={select}
          slotProps={{ input: { "aria-label": t("select", { name }) } }}
          sx={{ p: 0.25, ml: -0.5 }}
        />
      )}
      <Box sx={BODY}>
        <Box sx={TEXT}>
          <Box sx={{ fontWeight: 550, overflowWrap: "anywhere" }}>
            <Box component="span" sx={{ mr: 1 }}>
              {name}
            </Box>
            <Box component="span" sx={CODE}>
              {visibleText(item.default_id)}
            </Box>
          </Box>
          <Objectives>{item.objectives}</Objectives>
          {note && (
            <Box sx={NOTE}>
              <PlainText>{note}</PlainText>
              <Box sx={LINE}>
                <PlainText>{item.noted_by ?? ""}</PlainText>
              </Box>
            </Box>
          )}
          <Box sx={LINE}>
            <FindingLinks findings={item.findings} programId={programId} />
            {marking && status === "failed" && (
              <StartFindingButton item={item} onStart={marking.startFinding} />
            )}
          </Box>
        </Box>
        <Box sx={SIDE}>
          {marking ? (
            <StatusButtons
              label={t("statusOf", { name })}
              value={status}
              onChoose={mark}
            />
          ) : (
            <div>
              <Tag dot={status === "to_do"} tone={STATUS_TONES[status]}>
                {CHECKLIST_STATUS_LABELS[status][language]}
              </Tag>
            </div>
          )}
          <Box sx={LINE}>
            {item.marked_at && (
              <span>
                <PlainText>{item.marked_by ?? ""}</PlainText>
                {" · "}
                <DateTime value={item.marked_at} format="relative" />
              </span>
            )}
            {marking && (
              <Link
                component="button"
                variant="caption"
                onClick={writeNote}
                sx={{ minHeight: 24 }}
              >
                {t(note ? "editNote" : "addNote")}
              </Link>
            )}
          </Box>
        </Box>
      </Box>
    </Box>
  );
});
