import Edit from "@mui/icons-material/EditOutlined";
import Strike from "@mui/icons-material/StrikethroughSRounded";
import Stack from "@mui/material/Stack";
import type { IncidentEntry } from "@ronda/contract";
import { IconAction } from "@ronda/ui";
import { useState } from "react";
import { useStrikeEvent } from "../endpoints";
import { ReasonDialog } from "../reason-dialog";
import { EventDialog } from "./event-dialog";
import { useTexts } from "./texts";

const ICONS = { correct: <Edit />, strike: <Strike /> };

export function EventActions({ event }: { event: IncidentEntry }) {
  const t = useTexts();
  const [strike] = useStrikeEvent();
  const [chosen, setChosen] = useState<keyof typeof ICONS>();
  const close = () => setChosen(undefined);

  return (
    <Stack direction={{ sm: "row" }} sx={{ mt: -0.5 }}>
      {event.allowed_actions.map((action) => (
        <IconAction
          key={action}
          label={t(action)}
          onClick={() => setChosen(action)}
        >
          {ICONS[action]}
        </IconAction>
      ))}
      {chosen === "correct" && <EventDialog mistaken={event} onClose={close} />}
      {chosen === "strike" && (
        <ReasonDialog
          title={t("strikeTitle")}
          description={t("strikeEffect")}
          confirmLabel={t("strike")}
          onConfirm={(body) => strike({ params: { id: event._id }, body })}
          onClose={close}
        />
      )}
    </Stack>
  );
}
